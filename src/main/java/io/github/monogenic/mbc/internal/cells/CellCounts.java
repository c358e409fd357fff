package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.CELLS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The bits compared and agreeing in each cell of two aligned faces, and their weighted mean. */
final class CellCounts {
  private static final int CELL_BITS = 256;

  /** The agreement of strangers' bits, once each cell has chosen its shift. */
  private static final double CHANCE = 0.2;

  /** Agreement counts up to this far above chance, so that a few cells cannot decide. */
  private static final double CAP = 0.5;

  /** A face's sides change most when it turns, and may show the background. */
  private static final double[] COLUMN_WEIGHTS =
      IntStream.range(0, SIDE)
          .mapToDouble(column -> Pose.coordinate(column, SIDE))
          .map(u -> 1 - 0.85 * u * u)
          .toArray();

  private static final double TOTAL_WEIGHT =
      SIDE * Arrays.stream(COLUMN_WEIGHTS).reduce(0, Double::sum);

  /** With less of the face than this to go by, the evidence shrinks. */
  private static final double LEAST_SHARE = 0.3;

  /** Added to the bits compared, so that a few bits cannot agree perfectly. */
  private static final int DOUBT = 10;

  private final Shifts shifts;
  private final short[] compared;
  private final short[] net;
  private boolean[] ignored = new boolean[CELLS];
  private boolean doubtful;

  /** From the bits compared in each cell, and those that agree less those that do not. */
  CellCounts(Shifts shifts, short[] compared, short[] net) {
    this.shifts = shifts;
    this.compared = compared;
    this.net = net;
  }

  /** Agreement runs from -1, if all of a cell's bits disagree, to 1. */
  boolean agreesLessThan(double limit, int cell) {
    return net[cell] < limit * (compared[cell] + DOUBT);
  }

  boolean hasBits(int cell) {
    return compared[cell] >= DOUBT;
  }

  /** Notes that all of the agreement may be an overlay's. */
  void doubt() {
    doubtful = true;
  }

  boolean doubtful() {
    return doubtful;
  }

  void ignore(boolean[] cells) {
    ignored = cells;
  }

  /** The weighted mean of the bits that agree beyond chance, as a share of a cell's. */
  double total() {
    double sum = 0;
    for (int row = 0, cell = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++, cell++) {
        sum += weight(cell, column) * surplus(cell);
      }
    }
    return sum / divisor();
  }

  /** Each cell's part in the total. */
  double[] parts() {
    double divisor = divisor();
    return IntStream.range(0, CELLS)
        .mapToDouble(cell -> weight(cell, cell % SIDE) * surplus(cell) / divisor)
        .toArray();
  }

  private double surplus(int cell) {
    return Math.min(net[cell] - CHANCE * compared[cell], CAP * compared[cell]);
  }

  private double weight(int cell, int column) {
    return ignored[cell] ? 0 : COLUMN_WEIGHTS[column];
  }

  private double divisor() {
    double weights = 0;
    for (int row = 0, cell = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++, cell++) {
        weights += weight(cell, column);
      }
    }
    return CELL_BITS * Math.max(weights, LEAST_SHARE * TOTAL_WEIGHT);
  }

  Shifts shifts() {
    return shifts;
  }
}
