package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.CELLS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.Arrays;

/**
 * Finds what lies over both of two faces, such as a watermark, a backdrop or a cover. It shows as
 * cells that agree almost perfectly, most often without a shift, while much of the face does not.
 */
final class Overlays {
  /** The agreement from which a cell is suspect, where it has no shift and where it has one. */
  private static final double UNMOVED_LIMIT = 0.76;

  private static final double MOVED_LIMIT = 0.9;

  /** Suspects are left out only if more than a fifth of the cells agree less than this. */
  private static final double POOR = 0.15;

  /** The same for an overlay on the whole face, which raises every cell. */
  private static final double POOR_UNDER_A_WHOLE = 0.3;

  /** With so many suspect cells among so many unmoved ones, an overlay covers the whole face. */
  private static final int SUSPECTS_OF_A_WHOLE = 6;

  private static final int UNMOVED_OF_A_WHOLE = 134;

  private Overlays() {}

  /** The cells that are no evidence: the suspect ones and their neighbours, or all. */
  static boolean[] find(Evidence evidence) {
    boolean[] covered = new boolean[CELLS];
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
        && unmovedSuspects >= SUSPECTS_OF_A_WHOLE
        && isPartlyUnder(POOR_UNDER_A_WHOLE, evidence)) {
      Arrays.fill(covered, true);
    } else if (!isPartlyUnder(POOR, evidence)) {
      Arrays.fill(covered, false);
    }
    return covered;
  }

  private static boolean isPartlyUnder(double limit, Evidence evidence) {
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
