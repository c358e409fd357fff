package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cascade.EyeFinder;
import io.github.monogenic.mbc.internal.cascade.Pyramid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The built-in detector: the cascade's faces, each by its eyes. */
record AligningDetector(Cascade cascade) implements FaceDetector {
  @Override
  public List<Face> find(GrayImage photo) {
    Pyramid pyramid = new Pyramid(photo);
    EyeFinder eyes = new EyeFinder(pyramid);
    return cascade.faces(pyramid).stream()
        .flatMap(window -> face(photo, eyes.in(window)).stream())
        .sorted(Comparator.comparingInt(face -> -face.box().width()))
        .toList();
  }

  /** Empty for eyes that make no face, as when the photo's edge cuts one off. */
  private static Optional<Face> face(GrayImage photo, Eyes eyes) {
    try {
      return Optional.of(Face.ofEyes(photo, eyes));
    } catch (IllegalArgumentException implausible) {
      return Optional.empty();
    }
  }
}
