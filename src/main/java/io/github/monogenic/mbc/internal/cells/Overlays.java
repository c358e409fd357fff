package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.CELLS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.Arrays;

/**
 * Tells whether two pictures agree because of the face, or because of an overlay: anything else
 * that both show, such as a cover, a watermark, a dirty lens or a sensor's grain.
 *
 * <p>An overlay is flat, so it agrees best at one shift for the whole picture. A face is not: its
 * parts move against each other, unless it is held still, and then nearly all of it agrees if the
 * light is the same. A face also resembles its own mirror image, which most overlays do not. No one
 * of these signs is enough, so a logistic regression weighs them. docs/second-stage.md says on what
 * it was fitted.
 *
 * @param flexibility how much better the cells agree at their own shifts than at the common one
 * @param flatPeak the mean agreement of the cells that agree best at the common shift
 * @param peak the mean agreement of the very best cells, each at its own shift
 * @param cheeks the mean agreement of the cheeks, where skin has little to show and a pattern has
 *     much
 * @param median the agreement that half of the inner face reaches
 * @param otherView the evidence of the other of the face and its mirror image, above a stranger's
 * @param support the blocks' total, for the face and its mirror image together
 * @param lightChange how far the light differs, which would explain a poor agreement
 */
record Overlays(
    double flexibility,
    double flatPeak,
    double peak,
    double cheeks,
    double median,
    double otherView,
    int support,
    double lightChange) {
  /** About the threshold of a comparison at 1%, and so the ceiling at even odds. */
  private static final double EVEN_CEILING = 0.076;

  private static final double CEILING_PER_LOG_ODDS = 0.04;

  /** Enough to rank first, and too little to match. */
  private static final double LOWEST_CEILING = 0.062;

  /** So much of a score's excess over that stays, so that such scores keep their order. */
  private static final double SHARE_KEPT = 0.005;

  private static final int FLAT_PEAK_CELLS = 20;
  private static final int PEAK_CELLS = 5;

  /** No more of a change of light counts, so that hard light cannot excuse everything. */
  private static final double MOST_LIGHT_CHANGE = 0.2;

  /** The columns on each side, and the rows at the top and bottom, that may be background. */
  private static final int OUTER_COLUMNS = 2;

  private static final int OUTER_ROWS = 1;

  /**
   * Measures the signs in a comparison.
   *
   * @param own the cells, each at its own shift
   * @param flat the same cells, all at the common shift
   */
  static Overlays measure(
      CellCounts own, CellCounts flat, double otherView, int support, double lightChange) {
    double flexibility =
        CellCounts.mean(
            cell -> Math.max(0, own.agreement(cell)) - Math.max(0, flat.agreement(cell)));
    return new Overlays(
        flexibility,
        peak(flat, FLAT_PEAK_CELLS),
        peak(own, PEAK_CELLS),
        cheeks(own),
        innerMedian(own),
        otherView,
        support,
        lightChange);
  }

  /** Whether a score is so low that no ceiling can lower it. */
  static boolean isUnderAnyCeiling(double score) {
    return score <= LOWEST_CEILING;
  }

  /** A score that is above the lowest ceiling, or this pair's ceiling if that is less. */
  double limit(double score) {
    double lowest = LOWEST_CEILING + SHARE_KEPT * (score - LOWEST_CEILING);
    return Math.min(
        score, Math.max(lowest, EVEN_CEILING + CEILING_PER_LOG_ODDS * logOddsOfAFace()));
  }

  private double logOddsOfAFace() {
    return 10.3 * flexibility
        - 11.1 * flatPeak
        - 20.5 * peak
        - 8.5 * cheeks
        + 24.7 * median
        + 125 * otherView
        + 0.00064 * support
        + 39 * Math.min(lightChange, MOST_LIGHT_CHANGE)
        + 6.3;
  }

  private static double peak(CellCounts cells, int count) {
    double[] agreements = new double[CELLS];
    Arrays.setAll(agreements, cells::agreement);
    Arrays.sort(agreements);
    double sum = 0;
    for (int i = CELLS - count; i < CELLS; i++) {
      sum += agreements[i];
    }
    return sum / count;
  }

  /** Rows 6 to 9 of the second to fourth columns from each side. */
  private static double cheeks(CellCounts cells) {
    double sum = 0;
    for (int row = 6; row <= 9; row++) {
      for (int column = 1; column <= 3; column++) {
        sum +=
            cells.agreement(row * SIDE + column) + cells.agreement((row + 1) * SIDE - 1 - column);
      }
    }
    return sum / 24;
  }

  private static double innerMedian(CellCounts cells) {
    int columns = SIDE - 2 * OUTER_COLUMNS;
    double[] agreements = new double[columns * (SIDE - 2 * OUTER_ROWS)];
    Arrays.setAll(
        agreements,
        i -> cells.agreement((OUTER_ROWS + i / columns) * SIDE + OUTER_COLUMNS + i % columns));
    Arrays.sort(agreements);
    return agreements[agreements.length / 2];
  }
}
