package io.github.monogenic.mbc.internal.kernels;

/** Sets of small numbers, in which number i is bit i % 64 of word i / 64. */
public final class Bits {
  /** The spare room that {@link #writePositions} needs. */
  public static final int RUN = 8;

  private Bits() {}

  /** How many bits are set in a range of words. */
  public static int count(long[] words, int from, int to) {
    int count = 0;
    for (int word = from; word < to; word++) {
      count += Long.bitCount(words[word]);
    }
    return count;
  }

  /** The set bits of a range of words, ascending, with the range's first bit as {@code first}. */
  public static int[] positions(long[] words, int from, int to, int first) {
    int[] positions = new int[count(words, from, to)];
    // The last few are written one by one, since a run would pass the array's end.
    int end = to;
    for (int last = 0; end > from && last < RUN; last += Long.bitCount(words[end])) {
      end--;
    }
    int next = writePositions(words, from, end, first, positions);
    for (int word = end; word < to; word++) {
      for (long bits = words[word]; bits != 0; bits &= bits - 1) {
        positions[next++] = first + (word - from) * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return positions;
  }

  /**
   * Writes the same to an array with {@link #RUN} places to spare, and returns how many they are.
   */
  public static int writePositions(long[] words, int from, int to, int first, int[] positions) {
    int next = 0;
    for (int word = from, base = first; word < to; word++, base += Long.SIZE) {
      long bits = words[word];
      int end = next + Long.bitCount(bits);
      // Whole runs, whose surplus the next word overwrites: an exact loop's end is mispredicted.
      do {
        for (int i = 0; i < RUN; i++) {
          positions[next + i] = base + Long.numberOfTrailingZeros(bits);
          bits &= bits - 1;
        }
        next += RUN;
      } while (next < end);
      next = end;
    }
    return next;
  }
}
