package io.github.monogenic.mbc.internal.cascade;

import java.util.Arrays;

/**
 * The integral images of a grid of cells, on whose windows a classifier runs. Small enough for the
 * processor's cache, and for floats to hold its sums. Reused, by one thread.
 */
final class Patch {
  /** As in training, a window's contrast is measured without its outermost cells. */
  private static final int INNER = Window.CELLS - 2;

  private final Classifier classifier;
  private final Layout layout;
  private final Resampler resampler;
  private final int stride;

  /** Where each column's sum lies within a row of {@link #sums}. */
  private final int[] places;

  private final float[] sums;

  /** The sums of squares, at the corners of the windows' inner cells only. */
  private final double[][] squares;

  private final double[] columnSquares;
  private final float[] falling;
  private final float[] rising;
  private final float[] contrasts;
  private final float[] margins;
  private int columns;

  Patch(Classifier classifier) {
    this.classifier = classifier;
    layout = classifier.layout;
    int width = layout.cells(layout.columns());
    int height = layout.cells(layout.rows());
    resampler = new Resampler(width);
    stride = layout.index(0, 1);
    places = new int[width + 1];
    Arrays.setAll(places, x -> layout.index(x, 0));
    sums = new float[layout.size() * (classifier.diagonal ? 2 : 1)];
    squares = new double[height / layout.step()][width / layout.step()];
    columnSquares = new double[width];
    falling = new float[width + height];
    rising = new float[width + height];
    contrasts = new float[layout.columns()];
    margins = new float[layout.columns()];
  }

  /** Samples the cells of so many windows across and down, from a corner, and sums them. */
  void load(Raster source, double left, double top, double cell, int columns, int rows) {
    this.columns = columns;
    int width = layout.cells(columns);
    int height = layout.cells(rows);
    resampler.place(left, cell, width);
    Arrays.fill(columnSquares, 0);
    Arrays.fill(falling, 0);
    Arrays.fill(rising, 0);
    for (int y = 0; y < height; y++) {
      float[] cells = resampler.row(source, top + (y + 0.5) * cell);
      sumRow(cells, width, y * stride);
      if (y % layout.step() == 0) {
        sumSquares(squares[y / layout.step()], width / layout.step());
      }
      if (classifier.diagonal) {
        sumDiagonally(cells, width, y, height);
      }
    }
  }

  private void sumRow(float[] cells, int width, int rowAbove) {
    float sum = 0;
    for (int x = 0; x < width; x++) {
      float cell = cells[x];
      sum += cell;
      columnSquares[x] += cell * cell;
      int above = rowAbove + places[x + 1];
      sums[above + stride] = sums[above] + sum;
    }
  }

  /** Windows are one or two cells apart. */
  private void sumSquares(double[] row, int count) {
    boolean paired = layout.step() == 2;
    double sum = 0;
    for (int i = 1; i < count; i++) {
      sum += paired ? columnSquares[2 * i - 1] + columnSquares[2 * i] : columnSquares[i];
      row[i] = sum;
    }
  }

  /**
   * Lienhart and Maydt's rotated sums: each is of the triangle that stands on one cell, and so is
   * the one above it plus the two diagonals that meet at that cell.
   */
  private void sumDiagonally(float[] cells, int width, int y, int height) {
    for (int x = 0; x <= width; x++) {
      float cell = x == 0 ? 0 : cells[x - 1];
      int above = layout.size() + y * stride + places[x];
      falling[x - y + height - 1] += cell;
      sums[above + stride] = sums[above] + falling[x - y + height - 1] + rising[x + y];
      rising[x + y] += cell;
    }
  }

  /**
   * The {@linkplain RowKernel#classify margin} of each window in a row. The next call overwrites.
   *
   * @param leastDeviation windows whose standard deviation is no more than this pass no stage
   */
  float[] classify(int row, Criterion criterion, float leastDeviation) {
    int origin = row * layout.step() * stride;
    int a = origin + stride + places[1];
    int c = a + INNER * stride;
    int across = INNER / layout.step();
    double[] above = squares[row];
    double[] below = squares[row + across];
    float least = leastDeviation * INNER * INNER;
    for (int i = 0; i < columns; i++) {
      double sum = (sums[a + i] - sums[a + across + i]) - (sums[c + i] - sums[c + across + i]);
      double square = (above[i] - above[i + across]) - (below[i] - below[i + across]);
      contrasts[i] = (float) Math.sqrt((float) (INNER * INNER * square - sum * sum));
      margins[i] = contrasts[i] > least ? 0 : -criterion.stages();
    }
    Arrays.fill(margins, columns, margins.length, -criterion.stages());
    RowKernel.FASTEST.classify(classifier, criterion, sums, origin, contrasts, margins);
    return margins;
  }
}
