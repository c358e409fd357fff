package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.work.Workers;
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
   *
   * <p>It finds no face in a photo that lies on its side or upside down, and {@link #only} and
   * {@link #central} then say which way to turn it. Where faces of like size are clearly one
   * person's, as on a passport, its {@code only} takes the one of the best quality.
   */
  static FaceDetector standard() {
    return standard(Workers.of(1));
  }

  /** The built-in detector, sharing each photo among workers. The faces found are the same. */
  static FaceDetector standard(Workers workers) {
    return standard(Cascade.frontalFaces().using(workers));
  }

  /**
   * The built-in detector with a cascade's smallest face and workers, as in {@code
   * standard(Cascade.frontalFaces().smallest(120))}.
   */
  static FaceDetector standard(Cascade cascade) {
    return new AligningDetector(cascade);
  }

  /**
   * The face that a photo of one person shows: the largest, if every other is less than two thirds
   * as wide.
   *
   * @throws NoFaceException if there is none
   * @throws IllegalArgumentException if there are several of like size
   */
  default Face only(GrayImage photo) {
    List<Face> faces = Choice.ofLikeSize(find(photo), photo);
    if (faces.size() > 1) {
      throw Choice.ambiguous(faces);
    }
    return faces.get(0);
  }

  /**
   * The face nearest the middle of the photo, of those at least a third as wide as the largest.
   *
   * @throws NoFaceException if there is none
   */
  default Face central(GrayImage photo) {
    return Choice.central(find(photo), photo);
  }
}
