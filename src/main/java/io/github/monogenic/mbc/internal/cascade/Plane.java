package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.internal.pixels.Pixels;

/** A raster in an array, row by row, that its owner fills again and again. */
final class Plane implements Raster {
  final int width;
  final int height;
  final float[] values;

  private final Pixels pixels;

  Plane(int width, int height) {
    this.width = width;
    this.height = height;
    values = new float[width * height];
    pixels = Pixels.of(width, height, values);
  }

  @Override
  public void copyRow(int x, int y, float[] into, int offset, int count) {
    pixels.copyRow(x, y, into, offset, count);
  }

  /**
   * Fills this plane with the means of the squares of four pixels of a raster twice its size.
   *
   * @param upper room for one of that raster's rows
   * @param lower room for another
   */
  void halve(Raster source, float[] upper, float[] lower) {
    for (int y = 0; y < height; y++) {
      source.copyRow(0, 2 * y, upper, 0, 2 * width);
      source.copyRow(0, 2 * y + 1, lower, 0, 2 * width);
      halveRow(upper, lower, y * width);
    }
  }

  private void halveRow(float[] upper, float[] lower, int first) {
    for (int x = 0; x < 2 * width; x++) {
      upper[x] = 0.25f * (upper[x] + lower[x]);
    }
    for (int x = 0; x < width; x++) {
      values[first + x] = upper[2 * x] + upper[2 * x + 1];
    }
  }

  /** The largest value less the smallest. */
  float range() {
    float least = values[0];
    float most = least;
    for (float value : values) {
      if (value < least) {
        least = value;
      } else if (value > most) {
        most = value;
      }
    }
    return most - least;
  }
}
