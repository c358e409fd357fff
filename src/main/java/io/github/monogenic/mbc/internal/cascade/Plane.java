package io.github.monogenic.mbc.internal.cascade;

import static io.github.monogenic.mbc.internal.cascade.Raster.index;
import static io.github.monogenic.mbc.internal.cascade.Raster.mix;

/** A raster in an array, row by row. */
final class Plane implements Raster {
  final float[] pixels;

  private final int width;
  private final int height;

  Plane(int width, int height, float[] pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public float at(int x, int y) {
    return pixels[y * width + x];
  }

  /** Interpolates a level grid of cells from its top left corner, placing each column only once. */
  void sample(double left, double top, double cell, int columns, int rows, float[] out) {
    int[] lefts = new int[columns];
    int[] rights = new int[columns];
    float[] shares = new float[columns];
    for (int u = 0; u < columns; u++) {
      double x = index(left + (u + 0.5) * cell, width);
      lefts[u] = (int) x;
      rights[u] = Math.min(lefts[u] + 1, width - 1);
      shares[u] = (float) (x - lefts[u]);
    }
    for (int v = 0; v < rows; v++) {
      double y = index(top + (v + 0.5) * cell, height);
      int above = (int) y;
      int below = Math.min(above + 1, height - 1);
      float share = (float) (y - above);
      for (int u = 0; u < columns; u++) {
        out[v * columns + u] =
            mix(
                mix(at(lefts[u], above), at(rights[u], above), shares[u]),
                mix(at(lefts[u], below), at(rights[u], below), shares[u]),
                share);
      }
    }
  }

  /** Left for right. */
  Plane mirrored() {
    float[] out = new float[pixels.length];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        out[y * width + x] = at(width - 1 - x, y);
      }
    }
    return new Plane(width, height, out);
  }
}
