package io.github.monogenic.mbc.detect;

import static java.util.stream.Collectors.joining;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The rules for choosing among a photo's faces, which are given largest first. */
final class Choice {
  private Choice() {}

  /** The largest face, and any that are at least two thirds as wide. */
  static List<Face> ofLikeSize(List<Face> faces, GrayImage photo) {
    return largest(faces, photo, 2.0 / 3);
  }

  static Face central(List<Face> faces, GrayImage photo) {
    return Collections.min(
        largest(faces, photo, 1.0 / 3),
        Comparator.comparingDouble(face -> offCentre(face.box(), photo)));
  }

  static IllegalArgumentException ambiguous(List<Face> faces) {
    return new IllegalArgumentException(
        "the photo is ambiguous: it shows "
            + faces.size()
            + " faces of like size, at "
            + faces.stream().map(face -> face.box().toString()).collect(joining(" and ")));
  }

  private static List<Face> largest(List<Face> faces, GrayImage photo, double share) {
    if (faces.isEmpty()) {
      throw new NoFaceException(
          "no face was found in the " + photo.width() + "x" + photo.height() + " photo");
    }
    double least = share * faces.get(0).box().width();
    return faces.stream().filter(face -> face.box().width() >= least).toList();
  }

  private static double offCentre(Box box, GrayImage photo) {
    return Math.hypot(
        box.x() + (box.width() - photo.width()) / 2.0,
        box.y() + (box.height() - photo.height()) / 2.0);
  }
}
