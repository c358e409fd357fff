package io.github.monogenic.mbc.detect;

import java.util.Arrays;

/** A grid of cells with its running sums, on whose windows a classifier runs. For one thread. */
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
  private final Row row;
  private int columns;

  Patch(Classifier classifier, float faintest) {
    this.classifier = classifier;
    this.faintest = faintest;
    layout = classifier.layout;
    int width = layout.cells(layout.columns());
    cells = new float[width * layout.cells(layout.rows())];
    sums = new float[layout.size() * 2];
    squares = new double[layout.size()];
    places = new int[width + 1];
    Arrays.setAll(places, x -> layout.index(x, 0));
    row = new Row(layout.columns());
  }

  /** Takes the cells as those of so many windows across and down. */
  void sum(int columns, int rows) {
    this.columns = columns;
    int width = layout.cells(columns);
    int height = layout.cells(rows);
    int stride = layout.index(0, 1);
    for (int y = 0; y < height; y++) {
      float sum = 0;
      double square = 0;
      for (int x = 0; x < width; x++) {
        float cell = cells[y * width + x];
        sum += cell;
        square += (double) cell * cell;
        int above = y * stride + places[x + 1];
        sums[above + stride] = sums[above] + sum;
        squares[above + stride] = squares[above] + square;
      }
    }
    if (classifier.diagonal) {
      // T(X,Y) = sum over y<Y, |x-X+1| <= Y-y-1
      float[] a = new float[width + 2];
      float[] b = new float[width + 2];
      int o = layout.size();
      for (int y = 0; y < height; y++) {
        for (int x = width; x >= 1; x--) {
          a[x] = a[x - 1] + cells[y * width + x - 1];
        }
        for (int x = 0; x <= width; x++) {
          b[x] = b[x + 1] + (x > 0 ? cells[y * width + x - 1] : 0);
        }
        for (int x = 0; x <= width; x++) {
          sums[o + (y + 1) * stride + places[x]] =
              sums[o + y * stride + places[x]]
                  + a[x]
                  + b[x]
                  - (x > 0 ? cells[y * width + x - 1] : 0);
        }
      }
    }
  }

  /** The verdicts on a row of windows, which the next call overwrites. */
  Row classify(int index) {
    int origin = layout.index(0, index * layout.step());
    // As in training, contrast is measured without the window's outermost cells.
    int a = origin + layout.index(1, 1);
    int b = origin + layout.index(1 + INNER, 1);
    int c = origin + layout.index(1, 1 + INNER);
    int d = origin + layout.index(1 + INNER, 1 + INNER);
    float least = faintest * INNER * INNER;
    for (int i = 0; i < columns; i++) {
      double sum = (sums[a + i] - sums[b + i]) - (sums[c + i] - sums[d + i]);
      double square = (squares[a + i] - squares[b + i]) - (squares[c + i] - squares[d + i]);
      float contrast = (float) Math.sqrt((float) (INNER * INNER * square - sum * sum));
      row.contrasts[i] = contrast > least ? contrast : 0;
    }
    Arrays.fill(row.contrasts, columns, row.contrasts.length, 0);
    RowKernel.FASTEST.classify(classifier, sums, origin, row);
    return row;
  }
}
