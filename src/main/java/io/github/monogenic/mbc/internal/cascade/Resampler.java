package io.github.monogenic.mbc.internal.cascade;

import static io.github.monogenic.mbc.internal.cascade.Raster.mix;

/** Interpolates a level grid of cells from a raster, a row at a time. Reused, by one thread. */
final class Resampler {
  private final int[] lefts;
  private final float[] shares;
  private final float[] cells;
  private float[] upper = new float[0];
  private float[] lower = new float[0];
  private int columns;
  private int first;
  private int span;

  Resampler(int mostColumns) {
    lefts = new int[mostColumns];
    shares = new float[mostColumns];
    cells = new float[mostColumns];
  }

  /** Places the grid's columns, from its left edge and the side of a cell in pixels. */
  void place(double left, double cell, int columns) {
    this.columns = columns;
    first = (int) Math.floor(left + 0.5 * cell - 0.5);
    for (int u = 0; u < columns; u++) {
      double x = left + (u + 0.5) * cell - 0.5 - first;
      lefts[u] = (int) x;
      shares[u] = (float) (x - lefts[u]);
    }
    span = lefts[columns - 1] + 2;
    if (upper.length < span) {
      upper = new float[2 * span];
      lower = new float[2 * span];
    }
  }

  /** The cells whose centres lie at a depth. The next call overwrites them. */
  float[] row(Raster source, double y) {
    int above = (int) Math.floor(y - 0.5);
    source.copyRow(first, above, upper, 0, span);
    source.copyRow(first, above + 1, lower, 0, span);
    mixDown(upper, lower, (float) (y - 0.5 - above));
    for (int u = 0; u < columns; u++) {
      cells[u] = mix(upper[lefts[u]], upper[lefts[u] + 1], shares[u]);
    }
    return cells;
  }

  private void mixDown(float[] into, float[] below, float share) {
    for (int x = 0; x < span; x++) {
      into[x] = mix(into[x], below[x], share);
    }
  }
}
