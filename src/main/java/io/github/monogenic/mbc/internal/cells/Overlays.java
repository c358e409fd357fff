package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.CELLS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.Arrays;

/**
 * Finds what lies over both of two faces, such as a watermark, a backdrop or a cover. It shows as
 * cells that agree almost perfectly, most often without a shift, while much of the face does not.
 */
final class Overlays {
  /** The agreement above which a cell is suspect, where it has no shift and where it has one. */
  private static final double UNMOVED_LIMIT = 0.76;

  private static final double MOVED_LIMIT = 0.9;

  /** Nothing is suspect unless more than a fifth of the cells agree less than this. */
  private static final double POOR = 0.3;

  /** With so many suspect cells among so many unmoved ones, an overlay covers the whole face. */
  private static final int SUSPECTS_OF_A_WHOLE = 6;

  private static final int UNMOVED_OF_A_WHOLE = 134;

  private Overlays() {}

  /** The cells that are no evidence: the suspect ones and their neighbours, or all. */
  static boolean[] find(Evidence evidence) {
    boolean[] covered = new boolean[CELLS];
    int poor = 0;
    int unmoved = 0;
    int unmovedSuspects = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      double agreement = evidence.agreement(cell);
      boolean still = (evidence.shifts().dx()[cell] | evidence.shifts().dy()[cell]) == 0;
      poor += evidence.hasBits(cell) && agreement < POOR ? 1 : 0;
      unmoved += still ? 1 : 0;
      if (agreement > UNMOVED_LIMIT && (still || agreement > MOVED_LIMIT)) {
        unmovedSuspects += still ? 1 : 0;
        coverAround(covered, cell % SIDE, cell / SIDE);
      }
    }
    if (5 * poor <= CELLS) {
      Arrays.fill(covered, false);
    } else if (unmoved >= UNMOVED_OF_A_WHOLE && unmovedSuspects >= SUSPECTS_OF_A_WHOLE) {
      Arrays.fill(covered, true);
    }
    return covered;
  }

  private static void coverAround(boolean[] covered, int column, int row) {
    for (int y = Math.max(0, row - 1); y < Math.min(SIDE, row + 2); y++) {
      int start = y * SIDE;
      Arrays.fill(
          covered, start + Math.max(0, column - 1), start + Math.min(SIDE, column + 2), true);
    }
  }
}
