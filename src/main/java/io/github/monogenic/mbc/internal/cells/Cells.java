package io.github.monogenic.mbc.internal.cells;

import java.util.Arrays;

/**
 * All that the second stage keeps of a face. An immutable value.
 *
 * <p>A sample is 16 bits, one for each plane, and is taken at every second pixel of every row. A
 * word holds four samples, the leftmost lowest: one row of a cell. The words are the samples'
 * signs, row by row; then which of those bits count; then two words for each block, with a byte for
 * each of its 4x4 coarse samples; then its {@link Light}; then its symmetry.
 */
public final class Cells {
  /** The side of a face, in pixels. */
  static final int PIXELS = 112;

  /** The cells along a side. Each is 8 pixels wide. */
  static final int SIDE = 14;

  static final int CELLS = SIDE * SIDE;

  /** The blocks along a side. Each is 16 pixels wide. */
  static final int BLOCKS = 7;

  static final int SIGNS = 0;
  static final int COUNTED = SIGNS + SIDE * PIXELS;
  static final int COARSE = COUNTED + SIDE * PIXELS;
  static final int LIGHT = COARSE + 2 * BLOCKS * BLOCKS;
  private static final int SYMMETRY = LIGHT + Light.WORDS;

  /** The length of {@link #words}. */
  public static final int WORDS = SYMMETRY + 1;

  /** The first and third samples of a word. */
  static final long EVEN_SAMPLES = 0x0000FFFF0000FFFFL;

  private static final double SYMMETRY_UNIT = 0x1p-16;

  /** The planes of the third difference across the face, which a mirror negates. */
  private static final long ODD_ACROSS = 0x0101010101010101L;

  private static final ThreadLocal<long[]> MIRROR = ThreadLocal.withInitial(() -> new long[WORDS]);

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

  /** An order in which the less symmetric face comes first, and only equal cells tie. */
  boolean precedes(Cells other) {
    int order = Double.compare(symmetry(), other.symmetry());
    return (order != 0 ? order : Arrays.compare(words, other.words)) < 0;
  }

  /** The samples of the face's mirror image, in an array that this thread's next call reuses. */
  Cells mirrorBriefly() {
    long[] mirrored = MIRROR.get();
    for (int row = SIGNS; row < COARSE; row += SIDE) {
      long negated = row < COUNTED ? ODD_ACROSS : 0;
      for (int column = 0; column < SIDE; column++) {
        long halves = Long.rotateLeft(words[row + SIDE - 1 - column], 32);
        long reversed = (halves & EVEN_SAMPLES) << 16 | (halves >>> 16 & EVEN_SAMPLES);
        mirrored[row + column] = swapDiagonals(reversed) ^ negated;
      }
    }
    for (int index = COARSE; index < LIGHT; index++) {
      int column = (index - COARSE) / 2 % BLOCKS;
      long opposite = words[index + 2 * (BLOCKS - 1 - 2 * column)];
      mirrored[index] =
          swapDiagonals(Long.rotateLeft(Long.reverseBytes(opposite), 32)) ^ ODD_ACROSS;
    }
    return new Cells(mirrored);
  }

  private static long swapDiagonals(long bytes) {
    return (bytes & 0x0F0F0F0F0F0F0F0FL)
        | (bytes & 0x3030303030303030L) << 2
        | (bytes >>> 2 & 0x3030303030303030L);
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
