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
  private static final int HEIGHT = SAMPLES + 2 * REACH_Y;
  private static final ShiftWindow WINDOW =
      new ShiftWindow(BLOCKS, 4 * REACH_X, 4, 4 * REACH_Y, 4, 0.6);

  /** In copies of one picture, no more than an eighth of the 25 inner blocks' bits differ. */
  private static final int CHANGED_IN_A_COPY = 25 * 128 / 8;

  /** The upper word of the block that starts at each sample, column by column. */
  private final long[] halves = new long[(SAMPLES + 2 * REACH_X) * HEIGHT];

  BlockSearch(Cells probe) {
    for (int y = -REACH_Y; y < SAMPLES + REACH_Y; y++) {
      long four = 0;
      for (int x = SAMPLES + REACH_X - 1; x >= -REACH_X; x--) {
        four = (four << 8 | sample(probe, x, y)) & 0xFFFFFFFFL;
        halves[position(x, y)] = four;
        if (y > -REACH_Y) {
          halves[position(x, y - 1)] |= four << 32;
        }
      }
    }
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

  private static int position(int x, int y) {
    return (x + REACH_X) * HEIGHT + y + REACH_Y;
  }

  Shifts find(Cells reference) {
    int[] table = WINDOW.table();
    for (int block = 0; block < BLOCKS * BLOCKS; block++) {
      int column = block % BLOCKS;
      int row = block / BLOCKS;
      long upper = reference.word(COARSE + 2 * block);
      long lower = reference.word(COARSE + 2 * block + 1);
      int from = position(4 * column - REACH_X, 4 * row - REACH_Y);
      int to = WINDOW.start(column, row);
      for (int x = 0; x <= 2 * REACH_X; x++, from += HEIGHT, to += 2 * REACH_Y + 1) {
        for (int y = 0; y <= 2 * REACH_Y; y++) {
          table[to + y] = (64 - changed(upper, lower, from + y)) * VOTE;
        }
      }
    }
    Shifts shifts = new Shifts(BLOCKS);
    WINDOW.choose(table, shifts);
    return shifts;
  }

  /** Whether the two are one picture, but for noise or compression. */
  boolean isCopy(Cells reference) {
    int changed = 0;
    for (int row = 1; row < BLOCKS - 1; row++) {
      for (int column = 1; column < BLOCKS - 1; column++) {
        int word = wordOf(4 * column, 4 * row);
        changed +=
            changed(reference.word(word), reference.word(word + 1), position(4 * column, 4 * row));
      }
    }
    return changed <= CHANGED_IN_A_COPY;
  }

  private int changed(long upper, long lower, int at) {
    return Long.bitCount(upper ^ halves[at]) + Long.bitCount(lower ^ halves[at + 2]);
  }
}
