package io.github.monogenic.mbc.internal.match;

import io.github.monogenic.mbc.internal.kernels.Kernels;
import java.util.Arrays;

/**
 * Adds up chosen rows of a table of bits, each column on its own. Rows go through three levels of
 * carry-save adders a chunk at a time, so that the carries never leave the cache. For one thread.
 */
final class ColumnSums {
  /** Each level takes the carries of the one before, and so an eighth as many rows. */
  private static final int LEVELS = 3;

  private static final int CHUNK = 1 << (3 * LEVELS);

  /** Rows are listed in runs of this many, since the end of an exact loop is mispredicted. */
  private static final int RUN = 8;

  private final long[] table;
  private final int words;
  private final int zeroRow;
  private final int[] listed = new int[CHUNK + Long.SIZE + RUN];
  private final int[][] rows = new int[LEVELS][];
  private final long[][] lowBits = new long[LEVELS][];
  private final long[][] carries = new long[LEVELS][];
  private int[] sums;
  private int count;

  /** For a table whose rows have so many words, and of which one is all 0. */
  ColumnSums(long[] table, int words, int zeroRow) {
    this.table = table;
    this.words = words;
    this.zeroRow = zeroRow;
    this.sums = new int[words * Long.SIZE];
    for (int level = 0; level < LEVELS; level++) {
      rows[level] = new int[CHUNK >> (3 * level)];
      Arrays.setAll(rows[level], row -> row * words);
      lowBits[level] = new long[3 * words];
      carries[level] = new long[rows[level].length / 8 * words];
    }
  }

  /** Adds those of 64 rows whose bits are set, given where the first of them starts. */
  void addRows(long bits, int first) {
    int end = count + Long.bitCount(bits);
    for (int next = count; next < end; next += RUN) {
      for (int i = 0; i < RUN; i++) {
        listed[next + i] = first + Long.numberOfTrailingZeros(bits) * words;
        bits &= bits - 1;
      }
    }
    count = end;
    if (count >= CHUNK) {
      addChunk();
      count -= CHUNK;
      System.arraycopy(listed, CHUNK, listed, 0, count);
    }
  }

  /** Each column's sum. Adding then starts anew. */
  int[] take() {
    Arrays.fill(listed, count, CHUNK, zeroRow);
    addChunk();
    for (int level = 0; level < LEVELS; level++) {
      for (int digit = 0; digit < 3; digit++) {
        addDigit(lowBits[level], digit * words, 1 << (3 * level + digit));
      }
      Arrays.fill(lowBits[level], 0);
    }
    int[] taken = sums;
    sums = new int[taken.length];
    count = 0;
    return taken;
  }

  private void addChunk() {
    System.arraycopy(listed, 0, rows[0], 0, CHUNK);
    Kernels kernels = Kernels.fastest();
    for (int level = 0; level < LEVELS; level++) {
      kernels.addBitRows(
          level == 0 ? table : carries[level - 1],
          words,
          rows[level],
          lowBits[level],
          carries[level]);
    }
    addDigit(carries[LEVELS - 1], 0, CHUNK);
  }

  private void addDigit(long[] row, int start, int value) {
    for (int word = 0; word < words; word++) {
      for (long bits = row[start + word]; bits != 0; bits &= bits - 1) {
        sums[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] += value;
      }
    }
  }
}
