package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.CELLS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds what lies over both of two faces, such as a watermark, a backdrop or a cover. It shows as
 * cells that agree almost perfectly, most often without a shift, while much of the face does not.
 */
final class Overlays {
  /** With this coarse agreement the two are one picture, but for noise or compression. */
  private static final double COPY = 0.75;

  /** The agreement from which a cell is suspect, where it has no shift and where it has one. */
  private static final double UNMOVED_LIMIT = 0.76;

  private static final double MOVED_LIMIT = 0.9;

  /** Suspects are left out only if more than a fifth of the cells agree less than this. */
  private static final double POOR = 0.15;

  /** An overlay on the whole face holds at least so many cells still. */
  private static final int UNMOVED_OF_A_WHOLE = 134;

  /** Print then leaves so many of them suspect, and more than a fifth of all under a limit. */
  private static final int SUSPECTS_OF_PRINT = 6;

  private static final double POOR_UNDER_PRINT = 0.3;

  /** A fine texture makes most cells agree this much better than the coarse samples do. */
  private static final double LEAD_OF_A_TEXTURE = 0.24;

  private Overlays() {}

  /**
   * Leaves the suspect cells and their neighbours out of the evidence, or marks all of it as
   * doubtful.
   *
   * @param coarse the agreement of the coarse samples without any shift
   */
  static void discount(CellCounts evidence, double coarse) {
    boolean[] covered = new boolean[CELLS];
    if (coarse >= COPY) {
      return;
    }
    int unmoved = 0;
    int unmovedSuspects = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      boolean still = (evidence.shifts().dx()[cell] | evidence.shifts().dy()[cell]) == 0;
      unmoved += still ? 1 : 0;
      if (!evidence.agreesLessThan(still ? UNMOVED_LIMIT : MOVED_LIMIT, cell)) {
        unmovedSuspects += still ? 1 : 0;
        coverAround(covered, cell % SIDE, cell / SIDE);
      }
    }
    if (unmoved >= UNMOVED_OF_A_WHOLE
        && (isPrint(evidence, unmovedSuspects) || isTexture(evidence, coarse))) {
      evidence.doubt();
    } else if (isPartlyUnder(POOR, evidence)) {
      evidence.ignore(covered);
    }
  }

  private static boolean isPrint(CellCounts evidence, int unmovedSuspects) {
    return unmovedSuspects >= SUSPECTS_OF_PRINT && isPartlyUnder(POOR_UNDER_PRINT, evidence);
  }

  private static boolean isTexture(CellCounts evidence, double coarse) {
    double limit = coarse + LEAD_OF_A_TEXTURE;
    return 2
            * IntStream.range(0, CELLS).filter(cell -> evidence.agreesLessThan(limit, cell)).count()
        < CELLS;
  }

  private static boolean isPartlyUnder(double limit, CellCounts evidence) {
    int under = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      under += evidence.agreesLessThan(limit, cell) && evidence.hasBits(cell) ? 1 : 0;
    }
    return 5 * under > CELLS;
  }

  private static void coverAround(boolean[] covered, int column, int row) {
    for (int y = Math.max(0, row - 1); y < Math.min(SIDE, row + 2); y++) {
      int start = y * SIDE;
      Arrays.fill(
          covered, start + Math.max(0, column - 1), start + Math.min(SIDE, column + 2), true);
    }
  }
}
