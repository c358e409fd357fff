package io.github.monogenic.mbc.internal.cascade;

/**
 * Pixels to sample from, whose edges repeat outward. Positions are measured from the top left
 * corner, so that pixel (0, 0) has its centre at (0.5, 0.5).
 */
@FunctionalInterface
interface Raster {
  /** Copies {@code count} pixels of row y, from column x on. */
  void copyRow(int x, int y, float[] into, int offset, int count);

  /** Linear interpolation. */
  static float mix(float from, float to, float share) {
    return from + share * (to - from);
  }
}
