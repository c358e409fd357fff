package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.BLOCKS;
import static io.github.monogenic.mbc.internal.cells.Cells.COARSE;
import static io.github.monogenic.mbc.internal.cells.ShiftWindow.VOTE;

/** Finds a reference's blocks in a probe, roughly and over a wide range, by the coarse samples. */
final class BlockSearch {
  /** How far a block may move, in coarse samples of 4 pixels. */
  private static final int REACH_X = 6;

  private static final int REACH_Y = 3;
  private static final int SAMPLES = 4 * BLOCKS;
  private static final int WIDTH = SAMPLES + 2 * REACH_X;
  private static final int SHIFTS_DOWN = 2 * REACH_Y + 1;
  private static final int SHIFTS = (2 * REACH_X + 1) * SHIFTS_DOWN;
  private static final ShiftWindow WINDOW =
      new ShiftWindow(BLOCKS, 4 * REACH_X, 4, 4 * REACH_Y, 4, 0.6);

  private static final int PLACES = BLOCKS * WIDTH * SHIFTS_DOWN;

  /** The two words of the probe's block at each place, in which a block's shifts are adjacent. */
  private final long[] uppers;

  private final long[] lowers;

  BlockSearch(Cells probe, long[][] room) {
    this.uppers = room[0];
    this.lowers = room[1];
    // For each row, the four samples from column x on.
    long[] fours = new long[SAMPLES + 2 * REACH_Y];
    for (int x = SAMPLES + REACH_X - 1; x >= -REACH_X; x--) {
      for (int y = 0; y < fours.length; y++) {
        fours[y] = (fours[y] << 8 | sample(probe, x, y - REACH_Y)) & 0xFFFFFFFFL;
      }
      for (int row = 0; row < BLOCKS; row++) {
        int to = position(row, x, -REACH_Y);
        for (int y = 4 * row; y < 4 * row + SHIFTS_DOWN; y++, to++) {
          uppers[to] = fours[y] | fours[y + 1] << 32;
          lowers[to] = fours[y + 2] | fours[y + 3] << 32;
        }
      }
    }
  }

  /** Arrays for a search to fill and work in. */
  static long[][] newRoom() {
    return new long[2][PLACES];
  }

  /** Outside the face lies a chequerboard, with which nothing agrees. */
  private static long sample(Cells probe, int x, int y) {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= SAMPLES) {
      return (x + y) % 2 == 0 ? 0xFF : 0;
    }
    return probe.word(wordOf(x, y)) >>> bitOf(x, y) & 0xFF;
  }

  /** Which of a face's words holds a coarse sample. */
  static int wordOf(int x, int y) {
    return COARSE + 2 * (y / 4 * BLOCKS + x / 4) + y / 2 % 2;
  }

  /** Where in that word it starts. */
  static int bitOf(int x, int y) {
    return y % 2 * 32 + x % 4 * 8;
  }

  /** Of the place at a column of samples, and dy samples below a row of blocks. */
  private static int position(int row, int x, int dy) {
    return (row * WIDTH + x + REACH_X) * SHIFTS_DOWN + dy + REACH_Y;
  }

  Shifts find(Cells reference) {
    int[] table = WINDOW.table();
    for (int block = 0; block < BLOCKS * BLOCKS; block++) {
      int column = block % BLOCKS;
      int row = block / BLOCKS;
      long upper = reference.word(COARSE + 2 * block);
      long lower = reference.word(COARSE + 2 * block + 1);
      int from = position(row, 4 * column - REACH_X, -REACH_Y);
      int to = WINDOW.start(column, row);
      for (int shift = 0; shift < SHIFTS; shift++) {
        table[to + shift] = (64 - changed(upper, lower, from + shift)) * VOTE;
      }
    }
    Shifts shifts = new Shifts(BLOCKS);
    WINDOW.choose(table, shifts);
    return shifts;
  }

  private int changed(long upper, long lower, int at) {
    return Long.bitCount(upper ^ uppers[at]) + Long.bitCount(lower ^ lowers[at]);
  }
}
