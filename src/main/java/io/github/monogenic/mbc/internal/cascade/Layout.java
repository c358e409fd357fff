package io.github.monogenic.mbc.internal.cascade;

/**
 * Where a patch's running sums lie in one array. Columns are dealt out in turn to {@code step}
 * runs, so that windows {@code step} cells apart have adjacent sums and share a vector.
 *
 * @param columns the most windows in a row, a multiple of {@link RowKernel#LANES}
 * @param rows the most rows of windows
 * @param step the cells from one window to the next
 */
record Layout(int columns, int rows, int step) {
  /** The cells that so many windows in a line cover. */
  int cells(int windows) {
    return (windows - 1) * step + Window.CELLS;
  }

  /** The index of the sum of the cells above and left of a corner. */
  int index(int x, int y) {
    return (y * step + x % step) * run() + x / step;
  }

  /** The number of sums. */
  int size() {
    return index(0, cells(rows) + 1);
  }

  private int run() {
    return columns + Window.CELLS / step;
  }
}
