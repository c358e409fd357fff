package io.github.monogenic.mbc.internal.pixels;

import java.util.Locale;

/** The sizes that an image and a face may have. */
public final class Sizes {
  /** The most pixels in an image. */
  public static final int MAX_PIXELS = 250_000_000;

  private static final int MIN_FACE_SIDE = 8;

  private Sizes() {}

  /** Refuses a size that is empty or over the limit. */
  public static void requireImage(int width, int height) {
    if (Math.min(width, height) < 1) {
      throw new IllegalArgumentException(
          "an image needs a positive width and height, not " + width + "x" + height);
    }
    if ((long) width * height > MAX_PIXELS) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "too large: %dx%d is over the limit of %,d pixels",
              width,
              height,
              MAX_PIXELS));
    }
  }

  /** Refuses a size that cannot hold a face. */
  public static void requireFace(int width, int height) {
    if (Math.min(width, height) < MIN_FACE_SIDE) {
      throw new IllegalArgumentException(
          "too small: a face needs "
              + MIN_FACE_SIDE
              + " pixels a side, not "
              + width
              + "x"
              + height);
    }
  }
}
