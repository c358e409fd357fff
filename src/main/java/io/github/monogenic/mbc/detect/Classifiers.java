package io.github.monogenic.mbc.detect;

import java.util.List;

/** The cascades in our jar, read when one is first used. */
final class Classifiers {
  private static final List<Stage> FACE_STAGES =
      CascadeFile.read("haarcascade_frontalface_alt2.xml");

  static final Classifier SWEEP = new Classifier(FACE_STAGES, Sweep.LAYOUT);
  static final Classifier FACE = new Classifier(FACE_STAGES, Poll.LAYOUT);

  static final Classifier EYE =
      new Classifier(CascadeFile.read("haarcascade_eye.xml"), Poll.LAYOUT);
  static final Classifier EYE_AND_BROW =
      new Classifier(CascadeFile.read("haarcascade_lefteye_2splits.xml"), Poll.LAYOUT);

  private Classifiers() {}
}
