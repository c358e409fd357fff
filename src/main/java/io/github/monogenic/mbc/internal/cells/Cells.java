package io.github.monogenic.mbc.internal.cells;

import java.util.Arrays;

/** All that the second stage keeps of a face. An immutable value. */
public final class Cells {
  static final int SIDE = 14;
  static final int PIXELS = 112;
  static final int PLANE = SIDE * PIXELS;

  /** The length of {@link #words}. */
  public static final int WORDS = 2 * PLANE + SIDE * SIDE;

  final long[] words;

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

  @Override
  public boolean equals(Object other) {
    return other instanceof Cells cells && Arrays.equals(words, cells.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
