package io.github.monogenic.mbc.internal.core;

/**
 * An image's place at the top left of a transform that may be larger. The room left over lies
 * between opposite edges of the periodic image, so each half mirrors the edge beside it.
 */
record Canvas(int width, int height, int columns, int rows) {
  static Canvas exact(int width, int height) {
    return new Canvas(width, height, width, height);
  }

  /**
   * The next sides with no prime factor above 5. Others take JTransforms up to 20 times as long.
   */
  static Canvas quick(int width, int height) {
    return new Canvas(width, height, quickSide(width), quickSide(height));
  }

  /** The transform's pixels. */
  float[] fill(float[] image) {
    if (columns == width && rows == height) {
      return image;
    }
    float[] filled = Scratch.CANVAS.floats(columns * rows);
    for (int y = 0; y < rows; y++) {
      int from = source(y, height, rows) * width;
      System.arraycopy(image, from, filled, y * columns, width);
      for (int x = width; x < columns; x++) {
        filled[y * columns + x] = image[from + source(x, width, columns)];
      }
      if ((columns - width) % 2 == 1) {
        // The middle of the room belongs to both edges alike, or a mirrored face would differ.
        int middle = (width + columns) / 2;
        float left = image[from + Padding.reflect(middle - columns, width)];
        filled[y * columns + middle] = (filled[y * columns + middle] + left) / 2;
      }
    }
    return filled;
  }

  private static int source(int at, int side, int extended) {
    return Padding.reflect(2 * at < side + extended ? at : at - extended, side);
  }

  private static int quickSide(int side) {
    int rest = side;
    for (int factor : new int[] {2, 3, 5}) {
      while (rest % factor == 0) {
        rest /= factor;
      }
    }
    return rest == 1 ? side : quickSide(side + 1);
  }
}
