package io.github.monogenic.mbc.internal.cascade;

import java.util.List;

/** The cascades in our jar, read when one is first used. */
final class Classifiers {
  private static final List<Stage> FACE_STAGES = CascadeFile.read("frontalface_alt2");

  static final Classifier SWEEP = new Classifier(FACE_STAGES, Sweep.LAYOUT);
  static final Classifier FACE = new Classifier(FACE_STAGES, DenseSearch.LAYOUT);

  static final Classifier EYE = new Classifier(CascadeFile.read("eye"), DenseSearch.LAYOUT);
  static final Classifier EYE_AND_BROW =
      new Classifier(CascadeFile.read("lefteye_2splits"), DenseSearch.LAYOUT);

  private Classifiers() {}
}
