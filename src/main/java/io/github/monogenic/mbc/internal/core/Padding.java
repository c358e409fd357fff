package io.github.monogenic.mbc.internal.core;

import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.support.Require;

/** Does what a {@link Preprocessing} describes. */
public final class Padding {
  private Padding() {}

  /** The pixels of the face as it is filtered, in an array that this thread's next call reuses. */
  public static float[] apply(Preprocessing preprocessing, GrayImage face) {
    int width = face.width();
    int height = face.height();
    int padding = preprocessing.padding();
    Require.inRange("padding", padding, 0, Math.min(width, height));
    int stride = width + 2 * padding;
    int rows = height + 2 * padding;
    float[] padded = Scratch.PIXELS.floats(stride * rows);
    for (int y = 0; y < rows; y++) {
      int to = y * stride + padding;
      face.copyRow(0, reflect(y - padding, height), padded, to, width);
      for (int x = 0; x < padding; x++) {
        padded[to - 1 - x] = padded[to + x];
        padded[to + width + x] = padded[to + width - 1 - x];
      }
    }
    if (preprocessing.squareRoot()) {
      takeRoots(padded);
    }
    return padded;
  }

  /** Negative pixels keep their sign. Without any, the loop is one that the JIT vectorises. */
  private static void takeRoots(float[] pixels) {
    int signs = 0;
    for (float pixel : pixels) {
      signs |= Float.floatToRawIntBits(pixel);
    }
    if (signs >= 0) {
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = (float) Math.sqrt(pixels[i]);
      }
    } else {
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = Math.copySign((float) Math.sqrt(Math.abs(pixels[i])), pixels[i]);
      }
    }
  }

  static int reflect(int index, int size) {
    return index < 0 ? -1 - index : Math.min(index, 2 * size - 1 - index);
  }
}
