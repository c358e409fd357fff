package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.BLOCKS;

/** How a face is lit: a byte for the mean root of each of its inner 5x5 blocks, row by row. */
final class Light {
  static final int SIDE = BLOCKS - 2;
  static final int PLACES = SIDE * SIDE;
  static final int WORDS = (PLACES + Long.BYTES - 1) / Long.BYTES;

  private Light() {}

  static void put(long[] words, int place, int grey) {
    words[Cells.LIGHT + place / Long.BYTES] |= (long) grey << (place % Long.BYTES * Byte.SIZE);
  }

  /** The mean distance between two faces' blocks, each taken relative to its own face's mean. */
  static double change(Cells a, Cells b) {
    int totalA = total(a);
    int totalB = total(b);
    int distance = 0;
    for (int place = 0; place < PLACES; place++) {
      distance += Math.abs(grey(a, place) * totalB - grey(b, place) * totalA);
    }
    return (double) distance / (totalA * totalB);
  }

  private static int total(Cells face) {
    int total = 0;
    for (int place = 0; place < PLACES; place++) {
      total += grey(face, place);
    }
    return total;
  }

  /** From 1 up, so that black can be divided by. */
  private static int grey(Cells face, int place) {
    long word = face.word(Cells.LIGHT + place / Long.BYTES);
    return 1 + (int) (word >>> (place % Long.BYTES * Byte.SIZE) & 0xFF);
  }
}
