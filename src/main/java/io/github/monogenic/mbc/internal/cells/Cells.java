package io.github.monogenic.mbc.internal.cells;

import java.util.Arrays;

/**
 * All that the second stage keeps of a face. An immutable value.
 *
 * <p>A sample is 16 bits, one for each plane, and is taken at every second pixel of every row. A
 * word holds four samples, the leftmost lowest: one row of a cell. The words are the samples'
 * signs, row by row; then which of those bits count; then two words for each block, with a byte for
 * each of its 4x4 coarse samples; then the face's symmetry.
 */
public final class Cells {
  /** The side of a face, in pixels. */
  static final int PIXELS = 112;

  /** The cells along a side. Each is 8 pixels wide. */
  static final int SIDE = 14;

  /** The blocks along a side. Each is 16 pixels wide. */
  static final int BLOCKS = 7;

  static final int SIGNS = 0;
  static final int COUNTED = SIGNS + SIDE * PIXELS;
  static final int COARSE = COUNTED + SIDE * PIXELS;
  private static final int SYMMETRY = COARSE + 2 * BLOCKS * BLOCKS;

  /** The length of {@link #words}. */
  public static final int WORDS = SYMMETRY + 1;

  private static final double SYMMETRY_UNIT = 0x1p-16;
  private static final long EACH_BYTE = 0x0101010101010101L;

  private final long[] words;

  /** Takes the array over. */
  Cells(long[] words) {
    this.words = words;
  }

  /** The cells with these words, which may hold any bits. */
  public static Cells of(long[] words) {
    if (words.length != WORDS) {
      throw new IllegalArgumentException("cells have " + WORDS + " words, not " + words.length);
    }
    return new Cells(words.clone());
  }

  /** A copy of everything that is stored. */
  public long[] words() {
    return words.clone();
  }

  long word(int index) {
    return words[index];
  }

  /** The evidence that the face finds in its own mirror image, from 0 to 1. */
  double symmetry() {
    return (char) words[SYMMETRY] * SYMMETRY_UNIT;
  }

  static void putSymmetry(long[] words, double symmetry) {
    words[SYMMETRY] = Math.round(Math.max(0, symmetry) / SYMMETRY_UNIT);
  }

  /** The word at this index in the cells of the face's mirror image. */
  long mirroredWord(int index) {
    if (index >= COARSE) {
      int column = (index - COARSE) / 2 % BLOCKS;
      long opposite = words[index + 2 * (BLOCKS - 1 - 2 * column)];
      return swapDiagonals(Long.rotateLeft(Long.reverseBytes(opposite), 32)) ^ EACH_BYTE;
    }
    long halves = Long.rotateLeft(words[index + SIDE - 1 - 2 * (index % SIDE)], 32);
    long reversed = (halves & 0x0000FFFF0000FFFFL) << 16 | (halves >>> 16 & 0x0000FFFF0000FFFFL);
    // The lowest bit of each byte is of an odd difference across the face, which changes sign.
    return swapDiagonals(reversed) ^ (index < COUNTED ? EACH_BYTE : 0);
  }

  private static long swapDiagonals(long bytes) {
    return (bytes & 0x0F * EACH_BYTE)
        | (bytes & 0x30 * EACH_BYTE) << 2
        | (bytes & 0xC0 * EACH_BYTE) >>> 2;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Cells cells && Arrays.equals(words, cells.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
