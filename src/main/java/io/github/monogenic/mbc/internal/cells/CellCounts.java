package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.CELLS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The bits compared and agreeing in each cell of two aligned faces, and their weighted mean. */
final class CellCounts {
  private static final int CELL_BITS = 256;

  /** The agreement of strangers' bits, once each cell has chosen its shift, in tenths. */
  private static final int CHANCE = 2;

  /** Agreement counts up to so many tenths above chance, so that a few cells cannot decide. */
  private static final int CAP = 5;

  /** A face's sides change most when it turns, and may show the background. */
  private static final double[] COLUMN_WEIGHTS =
      IntStream.range(0, SIDE)
          .mapToDouble(column -> Pose.coordinate(column, SIDE))
          .map(u -> 1 - 0.85 * u * u)
          .toArray();

  private static final double TOTAL_WEIGHT =
      SIDE * Arrays.stream(COLUMN_WEIGHTS).reduce(0, Double::sum);

  /** Added to the bits compared, so that a few bits cannot agree perfectly. */
  private static final int DOUBT = 10;

  private final Shifts shifts;
  private final short[] compared;
  private final short[] net;

  /** From the bits compared in each cell, and those that agree less those that do not. */
  CellCounts(Shifts shifts, short[] compared, short[] net) {
    this.shifts = shifts;
    this.compared = compared;
    this.net = net;
  }

  /** The mean of a value over the cells, by their weights. */
  static double mean(IntToDoubleFunction ofCell) {
    double sum = 0;
    for (int row = 0, cell = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++, cell++) {
        sum += COLUMN_WEIGHTS[column] * ofCell.applyAsDouble(cell);
      }
    }
    return sum / TOTAL_WEIGHT;
  }

  /** Nearly -1 if all of a cell's bits disagree, and nearly 1 if all agree. */
  double agreement(int cell) {
    return (double) net[cell] / (compared[cell] + DOUBT);
  }

  /** The weighted mean of the bits that agree beyond chance, as a share of a cell's. */
  double total() {
    return mean(this::evidence);
  }

  /** Each cell's part in the total. */
  double[] parts() {
    return IntStream.range(0, CELLS)
        .mapToDouble(cell -> COLUMN_WEIGHTS[cell % SIDE] * evidence(cell) / TOTAL_WEIGHT)
        .toArray();
  }

  /** The first cell of those whose shift has the most evidence, counting none that is negative. */
  int cellOfCommonShift() {
    boolean[] counted = new boolean[CELLS];
    int best = 0;
    int most = 0;
    for (int first = 0; first < CELLS; first++) {
      int sum = 0;
      for (int cell = counted[first] ? CELLS : first; cell < CELLS; cell++) {
        if (shifts.dx()[cell] == shifts.dx()[first] && shifts.dy()[cell] == shifts.dy()[first]) {
          counted[cell] = true;
          sum += Math.max(0, surplus(cell));
        }
      }
      if (sum > most) {
        most = sum;
        best = first;
      }
    }
    return best;
  }

  private double evidence(int cell) {
    return surplus(cell) / (10.0 * CELL_BITS);
  }

  /** In tenths of a bit. */
  private int surplus(int cell) {
    return Math.min(10 * net[cell] - CHANCE * compared[cell], CAP * compared[cell]);
  }

  Shifts shifts() {
    return shifts;
  }
}
