package io.github.monogenic.mbc.internal.match;

import java.util.List;

/**
 * Many faces' planes, transposed: a row for each bit of the planes, and in it a bit for each face.
 * A search reads only the rows of the probe's bits, an eighth of the whole, and adds up each
 * column.
 */
final class BitSlab {
  /** The faces in one word of a row. */
  static final int GROUP = Long.SIZE;

  /**
   * Skipped, so that rows start on pairs of cache lines where the JVM aligns large arrays, as G1
   * does.
   */
  private static final int LEAD = 14;

  private final int words;
  private final long[] table;

  /** Room for so many groups of faces whose planes have so many words. */
  BitSlab(int groups, int planeWords) {
    this.words = groups;
    this.table = new long[LEAD + (planeWords * Long.SIZE + 1) * groups];
  }

  BitSlab doubled() {
    int rows = planeWords() * Long.SIZE;
    BitSlab wider = new BitSlab(2 * words, planeWords());
    for (int row = 0; row < rows; row++) {
      System.arraycopy(table, LEAD + row * words, wider.table, LEAD + row * wider.words, words);
    }
    return wider;
  }

  int groups() {
    return words;
  }

  /** Stores a whole group of faces. */
  void put(int group, List<BitPlanes> faces) {
    long[][] rows = faces.stream().map(face -> face.planes.clone()).toArray(long[][]::new);
    transpose(rows);
    for (int word = 0; word < rows[0].length; word++) {
      for (int bit = 0; bit < Long.SIZE; bit++) {
        table[LEAD + (word * Long.SIZE + bit) * words + group] = rows[bit][word];
      }
    }
  }

  /** The planes of a whole group of faces. */
  long[][] group(int group) {
    long[][] planes = new long[GROUP][planeWords()];
    for (int word = 0; word < planes[0].length; word++) {
      for (int bit = 0; bit < Long.SIZE; bit++) {
        planes[bit][word] = table[LEAD + (word * Long.SIZE + bit) * words + group];
      }
    }
    transpose(planes);
    return planes;
  }

  /** One face's planes. It takes nearly as long as its whole group's. */
  long[] column(int face) {
    long[] planes = new long[planeWords()];
    for (int bit = 0, at = LEAD + face / GROUP;
        bit < planes.length * Long.SIZE;
        bit++, at += words) {
      planes[bit >> 6] |= (table[at] >>> face & 1) << bit;
    }
    return planes;
  }

  /** Overwrites one face. */
  void setColumn(int face, long[] planes) {
    for (int bit = 0, at = LEAD + face / GROUP;
        bit < planes.length * Long.SIZE;
        bit++, at += words) {
      table[at] = (table[at] & ~(1L << face)) | (planes[bit >> 6] >>> bit & 1) << face;
    }
  }

  private int planeWords() {
    return ((table.length - LEAD) / words - 1) / Long.SIZE;
  }

  /** For each range of bits, and each face, how many of a probe's bits in that range it has. */
  int[][] count(long[] probe, int[] starts) {
    int planeWords = starts[starts.length - 1] / Long.SIZE;
    ColumnSums sums = new ColumnSums(table, words, table.length - words);
    int[][] counts = new int[starts.length - 1][];
    for (int range = 0; range < counts.length; range++) {
      for (int plane = 0; plane < probe.length; plane += planeWords) {
        for (int word = plane + starts[range] / Long.SIZE;
            word < plane + starts[range + 1] / Long.SIZE;
            word++) {
          sums.addRows(probe[word], LEAD + word * Long.SIZE * words);
        }
      }
      counts[range] = sums.take();
    }
    return counts;
  }

  /**
   * Transposes the 64 x 64 bits of each word of 64 rows, by swapping ever smaller off-diagonal
   * squares.
   */
  private static void transpose(long[][] rows) {
    long mask = 0xFFFFFFFFL;
    for (int size = 32; size > 0; size >>= 1, mask ^= mask << size) {
      for (int row = 0; row < GROUP; row = (row + size + 1) & ~size) {
        swap(rows[row], rows[row + size], size, mask);
      }
    }
  }

  private static void swap(long[] upper, long[] lower, int size, long mask) {
    for (int word = 0; word < upper.length; word++) {
      long swapped = ((upper[word] >>> size) ^ lower[word]) & mask;
      upper[word] ^= swapped << size;
      lower[word] ^= swapped;
    }
  }
}
