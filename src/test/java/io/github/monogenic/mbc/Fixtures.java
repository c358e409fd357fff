package io.github.monogenic.mbc;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.ArrayList;
import java.util.List;

/** Synthetic faces, and settings small enough to be quick. */
final class Fixtures {
  static final SyntheticFaces FACES = new SyntheticFaces(7);

  static final Enrollment ANYTHING = Enrollment.standard().evenIfUnfit().evenIfDuplicate();

  private Fixtures() {}

  static Face face(int person, int shot) {
    return Face.ofCrop(FACES.crop(person, shot));
  }

  /** The first shots of people {@code from} up to {@code to}, who are named by their numbers. */
  static List<LabelledFace> people(int from, int to, int shots) {
    List<LabelledFace> faces = new ArrayList<>();
    for (int person = from; person < to; person++) {
      for (int shot = 0; shot < shots; shot++) {
        faces.add(LabelledFace.of("p" + person, face(person, shot)));
      }
    }
    return faces;
  }

  static MbcBuilder tiny() {
    return Mbc.builder(Preset.ONE_STAGE)
        .size(32, 32)
        .scales(1)
        .set(Setting.INTENSITY_BITS, false)
        .blocks(1, 2)
        .regions(2, 1)
        .set(Setting.SKETCH, 32);
  }
}
