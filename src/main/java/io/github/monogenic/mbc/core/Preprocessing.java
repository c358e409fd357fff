package io.github.monogenic.mbc.core;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.support.Require;

/**
 * What is done to a face before it is filtered. An immutable value; applying it is one pass over
 * the pixels.
 *
 * @param squareRoot whether to take the square root of the grey values, which lifts shadows
 * @param padding how many pixels to mirror outward on each side, 0 to 64, so that the periodic
 *     transform does not wrap a lit cheek onto a dark one
 */
public record Preprocessing(boolean squareRoot, int padding) {
  /** Checks the range. */
  public Preprocessing {
    Require.inRange("padding", padding, 0, 64);
  }

  /** The face as it is filtered: larger by the padding on each side. */
  public GrayImage apply(GrayImage face) {
    int width = face.width();
    int height = face.height();
    Require.inRange("padding", padding, 0, Math.min(width, height));
    float[] pixels = face.toArray();
    if (squareRoot) {
      takeRoots(pixels);
    }
    int stride = width + 2 * padding;
    int rows = height + 2 * padding;
    float[] padded = new float[stride * rows];
    for (int y = 0; y < rows; y++) {
      int from = reflect(y - padding, height) * width;
      int to = y * stride + padding;
      System.arraycopy(pixels, from, padded, to, width);
      for (int x = 0; x < padding; x++) {
        padded[to - 1 - x] = pixels[from + x];
        padded[to + width + x] = pixels[from + width - 1 - x];
      }
    }
    return GrayImage.of(stride, rows, padded);
  }

  /**
   * A filter for what {@link #apply} makes of faces of this size. Where there is padding, it
   * mirrors a little further, to the next size that transforms quickly.
   */
  public MonogenicFilter filter(FilterBank bank, int width, int height) {
    return new MonogenicFilter(bank, width + 2 * padding, height + 2 * padding, padding > 0);
  }

  private static void takeRoots(float[] pixels) {
    for (int i = 0; i < pixels.length; i++) {
      float value = pixels[i];
      pixels[i] = value < 0 ? -(float) Math.sqrt(-value) : (float) Math.sqrt(value);
    }
  }

  static int reflect(int index, int size) {
    return index < 0 ? -1 - index : Math.min(index, 2 * size - 1 - index);
  }
}
