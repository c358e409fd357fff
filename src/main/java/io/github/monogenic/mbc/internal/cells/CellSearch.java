package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.COUNTED;
import static io.github.monogenic.mbc.internal.cells.Cells.PIXELS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;
import static io.github.monogenic.mbc.internal.cells.Cells.SIGNS;
import static io.github.monogenic.mbc.internal.cells.Samples.ROW;
import static io.github.monogenic.mbc.internal.cells.ShiftWindow.VOTE;

/** Finds a reference's cells in a probe, near where a pose puts them, and counts what agrees. */
final class CellSearch {
  private static final int REACH_X = 4;
  private static final int REACH_Y = 3;
  private static final ShiftWindow WINDOW = new ShiftWindow(SIDE, REACH_X, 2, REACH_Y, 1, 6);

  private final Samples probe;

  CellSearch(Samples probe) {
    this.probe = probe;
  }

  /** A cell that the pose puts outside the probe has no vote and no support. */
  Shifts find(Cells reference, Pose pose) {
    Shifts shifts = new Shifts(SIDE);
    boolean[] outside = new boolean[SIDE * SIDE];
    int[] table = WINDOW.table();
    for (int row = 0, cell = 0; row < SIDE; row++) {
      double v = Pose.coordinate(row, SIDE);
      for (int column = 0; column < SIDE; column++, cell++) {
        double u = Pose.coordinate(column, SIDE);
        shifts.move(cell, 2 * (int) Math.rint(pose.dx(u, v) / 2), (int) Math.rint(pose.dy(u, v)));
        int x = 8 * column + shifts.dx()[cell];
        int y = 8 * row + shifts.dy()[cell];
        outside[cell] = isOutside(x, y);
        if (outside[cell]) {
          WINDOW.abstain(table, WINDOW.start(column, row));
        } else {
          int from = Samples.position(x - REACH_X, y - REACH_Y);
          vote(reference, SIGNS + 8 * row * SIDE + column, from, table, WINDOW.start(column, row));
        }
      }
    }
    WINDOW.choose(table, shifts);
    for (int cell = 0; cell < outside.length; cell++) {
      shifts.support()[cell] = outside[cell] ? 0 : shifts.support()[cell];
    }
    return shifts;
  }

  /** Whether the middle of a cell with this corner is off the face. */
  private static boolean isOutside(int x, int y) {
    return Math.min(x, y) < -4 || Math.max(x, y) > PIXELS - 4;
  }

  /** All signs vote, whether they count or not: that is half the work, and chooses as well. */
  private void vote(Cells reference, int word, int from, int[] table, int to) {
    for (int x = 0; x <= REACH_X; x++, from += 2, to += 2 * REACH_Y + 1) {
      voteDown(reference, word, from, REACH_Y + 1, table, to);
      voteDown(reference, word, from + ROW, REACH_Y, table, to + 1);
    }
  }

  /** On every second shift down, where three of the probe's four rows were just read. */
  private void voteDown(Cells reference, int word, int from, int shifts, int[] table, int to) {
    long first = probe.signs(from);
    long second = probe.signs(from + 2 * ROW);
    long third = probe.signs(from + 4 * ROW);
    for (int shift = 0; shift < shifts; shift++) {
      long fourth = probe.signs(from + (2 * shift + 6) * ROW);
      int changed =
          Long.bitCount(reference.word(word) ^ first)
              + Long.bitCount(reference.word(word + 2 * SIDE) ^ second)
              + Long.bitCount(reference.word(word + 4 * SIDE) ^ third)
              + Long.bitCount(reference.word(word + 6 * SIDE) ^ fourth);
      table[to + 2 * shift] = (128 - changed) * VOTE;
      first = second;
      second = third;
      third = fourth;
    }
  }

  /** Compares each cell at its shift, over the bits that count in both faces. */
  CellCounts count(Cells reference, Shifts shifts) {
    short[] compared = new short[SIDE * SIDE];
    short[] net = new short[SIDE * SIDE];
    for (int row = 0, cell = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++, cell++) {
        int x = 8 * column + shifts.dx()[cell];
        int y = 8 * row + shifts.dy()[cell];
        if (isOutside(x, y)) {
          continue;
        }
        int bits = 0;
        int differing = 0;
        for (int line = 0; line < 8; line += 2) {
          int word = (8 * row + line) * SIDE + column;
          int at = Samples.position(x, y + line);
          long both = reference.word(COUNTED + word) & probe.counted(at);
          bits += Long.bitCount(both);
          differing += Long.bitCount(both & (reference.word(SIGNS + word) ^ probe.signs(at)));
        }
        compared[cell] = (short) bits;
        net[cell] = (short) (bits - 2 * differing);
      }
    }
    return new CellCounts(shifts, compared, net);
  }
}
