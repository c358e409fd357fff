package io.github.monogenic.mbc.internal.cascade;

import java.util.Arrays;

/**
 * A grid of cells with its integral images, on whose windows a classifier runs. Small enough for
 * the processor's cache, and for floats to hold its sums. Reused, by one thread.
 */
final class Patch {
  private static final int INNER = Window.CELLS - 2;

  /** The cells, row by row, for the caller to fill before {@link #sum}. */
  final float[] cells;

  private final Classifier classifier;
  private final Layout layout;
  private final float faintest;
  private final float[] sums;
  private final double[] squares;
  private final int[] places;
  private final float[] contrasts;
  private final float[] depths;
  private int columns;

  /** Windows whose standard deviation is no more than the faintest are not tried. */
  Patch(Classifier classifier, float faintest) {
    this.classifier = classifier;
    this.faintest = faintest;
    layout = classifier.layout;
    int width = layout.cells(layout.columns());
    cells = new float[width * layout.cells(layout.rows())];
    sums = new float[layout.size() * (classifier.diagonal ? 2 : 1)];
    squares = new double[layout.size()];
    places = new int[width + 1];
    Arrays.setAll(places, x -> layout.index(x, 0));
    contrasts = new float[layout.columns()];
    depths = new float[layout.columns()];
  }

  /** Takes the cells as those of so many windows across and down. */
  void sum(int columns, int rows) {
    this.columns = columns;
    int width = layout.cells(columns);
    int height = layout.cells(rows);
    int stride = layout.index(0, 1);
    for (int y = 0; y < height; y++) {
      sumRow(y * width, width, y * stride, stride);
    }
    if (classifier.diagonal) {
      sumDiagonally(width, height, stride);
    }
  }

  private void sumRow(int first, int width, int rowAbove, int stride) {
    float sum = 0;
    double square = 0;
    for (int x = 0; x < width; x++) {
      float cell = cells[first + x];
      sum += cell;
      square += (double) cell * cell;
      int above = rowAbove + places[x + 1];
      sums[above + stride] = sums[above] + sum;
      squares[above + stride] = squares[above] + square;
    }
  }

  /**
   * Lienhart and Maydt's rotated sums: each is of the triangle that stands on one cell, and so is
   * the one above it plus the two diagonals that meet at that cell.
   */
  private void sumDiagonally(int width, int height, int stride) {
    float[] falling = new float[width + height];
    float[] rising = new float[width + height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x <= width; x++) {
        float cell = x == 0 ? 0 : cells[y * width + x - 1];
        int above = layout.size() + y * stride + places[x];
        falling[x - y + height - 1] += cell;
        sums[above + stride] = sums[above] + falling[x - y + height - 1] + rising[x + y];
        rising[x + y] += cell;
      }
    }
  }

  /** The stages passed by each window in a row, or -1 if it is flat. The next call overwrites. */
  float[] classify(int row) {
    int origin = layout.index(0, row * layout.step());
    // As in training, contrast is measured without the window's outermost cells.
    int a = origin + places[1] + layout.index(0, 1);
    int across = places[1 + INNER] - places[1];
    int c = a + layout.index(0, INNER);
    float least = faintest * INNER * INNER;
    for (int i = 0; i < columns; i++) {
      double sum = (sums[a + i] - sums[a + across + i]) - (sums[c + i] - sums[c + across + i]);
      double square =
          (squares[a + i] - squares[a + across + i]) - (squares[c + i] - squares[c + across + i]);
      contrasts[i] = (float) Math.sqrt((float) (INNER * INNER * square - sum * sum));
      depths[i] = contrasts[i] > least ? 0 : -1;
    }
    Arrays.fill(depths, columns, depths.length, -1);
    RowKernel.FASTEST.classify(classifier, sums, origin, contrasts, depths);
    return depths;
  }
}
