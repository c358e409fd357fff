package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.work.Workers;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the faces in a photo. To plug in another detector, implement {@link #find}, best with
 * {@link Face#ofEyes}. Implementations must be thread-safe.
 */
@FunctionalInterface
public interface FaceDetector {
  /** Every face in the photo, largest first; empty if there is none. */
  List<Face> find(GrayImage photo);

  /**
   * The built-in detector, on the calling thread: a {@link Cascade} finds the faces, and each is
   * then aligned. It is immutable, and its time grows with the photo's pixels and its faces.
   */
  static FaceDetector standard() {
    return standard(Workers.of(1));
  }

  /** The built-in detector, sharing each photo among workers. The faces found are the same. */
  static FaceDetector standard(Workers workers) {
    return new AligningDetector(Cascade.frontalFaces().using(workers));
  }

  /**
   * The face that a photo of one person shows: the largest, if every other is less than two thirds
   * as wide.
   *
   * @throws NoFaceException if there is none
   * @throws IllegalArgumentException if there are several of like size
   */
  default Face only(GrayImage photo) {
    List<Face> faces = foremost(photo, 2.0 / 3);
    if (faces.size() > 1) {
      throw new IllegalArgumentException(
          "the photo is ambiguous: it shows "
              + faces.size()
              + " faces of like size, at "
              + String.join(" and ", faces.stream().map(face -> face.box().toString()).toList()));
    }
    return faces.get(0);
  }

  /**
   * The face nearest the middle of the photo, of those at least a third as wide as the largest.
   *
   * @throws NoFaceException if there is none
   */
  default Face central(GrayImage photo) {
    return Collections.min(
        foremost(photo, 1.0 / 3), Comparator.comparingDouble(face -> offCentre(face.box(), photo)));
  }

  private List<Face> foremost(GrayImage photo, double share) {
    List<Face> faces = find(photo);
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
