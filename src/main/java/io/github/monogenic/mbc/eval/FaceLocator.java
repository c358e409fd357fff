package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;

/**
 * Says where the face is in an image. For photos, pass a detector's rule: {@code
 * FaceDetector.standard()::central} to evaluate, and {@code ::only} to enrol or train.
 *
 * <p>Implementations are thread-safe. The two here cost one copy of the face's pixels.
 */
@FunctionalInterface
public interface FaceLocator {
  /**
   * The face in an image.
   *
   * @throws io.github.monogenic.mbc.detect.NoFaceException if there is none
   */
  Face locate(GrayImage image);

  /** For images that show a face and nothing else. */
  static FaceLocator cropped() {
    return Face::ofCrop;
  }

  /** For images that all have the face in the same box. */
  static FaceLocator box(Box box) {
    return image -> Face.ofBox(image, box);
  }
}
