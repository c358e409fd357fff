package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What the cells of two aligned faces say for their being one person's. */
final class Evidence {
  private static final int CELLS = SIDE * SIDE;

  /** The agreement of strangers' bits, once each cell has chosen its shift. */
  private static final double CHANCE = 0.22;

  /** A face's sides change most when it turns, and may show the background. */
  private static final double[] COLUMN_WEIGHTS =
      IntStream.range(0, SIDE)
          .mapToDouble(column -> Pose.coordinate(column, SIDE))
          .map(u -> 1 - 0.85 * u * u)
          .toArray();

  private static final double TOTAL_WEIGHT =
      SIDE * Arrays.stream(COLUMN_WEIGHTS).reduce(0, Double::sum);

  private static final double UNMOVED_LIMIT = 0.75;
  private static final double MOVED_LIMIT = 0.87;
  private static final double LEAD = 0.45;
  private static final double LEAST_SHARE = 0.5;

  /** Added to the bits compared, so that a few bits cannot agree perfectly. */
  private static final int DOUBT = 10;

  private final Shifts shifts;
  private final int[] compared;
  private final int[] net;
  private final boolean[] ignored = new boolean[CELLS];

  /** From the bits compared in each cell, and those that agree less those that do not. */
  Evidence(Shifts shifts, int[] compared, int[] net) {
    this.shifts = shifts;
    this.compared = compared;
    this.net = net;
  }

  /**
   * Leaves out the cells that agree almost perfectly where the rest of the face does not, and their
   * neighbours. Skin does not do that; a watermark, a backdrop or a cover in both pictures does.
   */
  void ignoreOverlays() {
    double usual = Double.NaN;
    for (int cell = 0; cell < CELLS; cell++) {
      boolean moved = shifts.dx()[cell] != 0 || shifts.dy()[cell] != 0;
      int bits = compared[cell] + DOUBT;
      if (net[cell] > (moved ? MOVED_LIMIT : UNMOVED_LIMIT) * bits) {
        usual = Double.isNaN(usual) ? lowerQuartile() : usual;
        if (net[cell] > (usual + LEAD) * bits) {
          ignoreAround(cell % SIDE, cell / SIDE);
        }
      }
    }
  }

  /** Of the agreement in cells that have bits to compare: at least one has. */
  private double lowerQuartile() {
    float[] agreements = new float[CELLS];
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      if (compared[cell] >= DOUBT) {
        agreements[count++] = (float) net[cell] / (compared[cell] + DOUBT);
      }
    }
    Arrays.sort(agreements, 0, count);
    return agreements[count / 4];
  }

  private void ignoreAround(int column, int row) {
    for (int y = Math.max(0, row - 1); y < Math.min(SIDE, row + 2); y++) {
      int start = y * SIDE;
      Arrays.fill(
          ignored, start + Math.max(0, column - 1), start + Math.min(SIDE, column + 2), true);
    }
  }

  /** Each cell's part in the weighted mean of the bits that agree beyond chance, out of 256. */
  double[] parts() {
    double[] parts = new double[CELLS];
    double total = 0;
    for (int row = 0, cell = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++, cell++) {
        double weight = ignored[cell] ? 0 : COLUMN_WEIGHTS[column];
        parts[cell] = weight * (net[cell] - CHANCE * compared[cell]);
        total += weight;
      }
    }
    double scale = 1 / (256 * Math.max(total, LEAST_SHARE * TOTAL_WEIGHT));
    for (int cell = 0; cell < CELLS; cell++) {
      parts[cell] *= scale;
    }
    return parts;
  }

  /** The sum of the parts. */
  double total() {
    double total = 0;
    for (double part : parts()) {
      total += part;
    }
    return total;
  }

  Shifts shifts() {
    return shifts;
  }
}
