package io.github.monogenic.mbc.internal.kernels;

/**
 * The inner loops. Every implementation gives the same bits, since sums are of integers or are
 * taken in one order.
 */
public interface Kernels {
  /** The columns in a panel, which is a matrix stored row by row. */
  int PANEL = 64;

  /** The ints in a row of a packed panel: byte b of int j is column 16 b + j. */
  int PACKED = PANEL / Integer.BYTES;

  /** The longest vector of bytes whose dot products fit an int. */
  int MAX_DOT_LENGTH = 1 << 17;

  /** The votes of a part come in a multiple of this many. */
  int VOTE_RUN = 8;

  /** The kernels for the next call. */
  static Kernels fastest() {
    return KernelChoice.next();
  }

  /**
   * Writes the first of each of so many pairs of values to {@code out} from {@code at} on, and the
   * second ones after them. A value no larger than {@code noise} becomes +0.
   */
  void unzip(float[] pairs, int count, float noise, float[] out, int at);

  /**
   * For each i from {@code from} up to {@code to}, sets bit b of {@code patterns[i]} where {@code
   * values[i + neighbours[b]] >= values[i]}.
   */
  void atLeastCentre(float[] values, int[] neighbours, int from, int to, byte[] patterns);

  /**
   * Fills {@code codes}, in rows of {@code width}, with the masked 16-bit numbers whose bytes are
   * in two arrays. Their rows start at {@code first}, {@code stride} apart.
   */
  void joinBytes(byte[] low, byte[] high, int first, int stride, int width, int mask, char[] codes);

  /**
   * For each i from {@code from} up to {@code to}, writes a quarter of {@code values[i + before] +
   * 2 values[i] + values[i + after]} to {@code out[i]}, rounded down.
   */
  void smooth(int[] values, int before, int after, int from, int to, int[] out);

  /**
   * For each i, adds the {@link Quadrature#signs} about {@code values[first + i]} to {@code
   * bits[i]}, from a bit on. Sixteen bits higher it marks each difference that, in units of its
   * noise, is larger than 1 and than half of the other. Values are from 0 to 65,535, and there is a
   * multiple of 16 of the bits.
   */
  void addSigns(int[] values, int first, Quadrature pair, int bit, int[] bits);

  /**
   * For each part of a square grid, finds the highest sum of a handicap and the votes of its 3x3
   * neighbourhood.
   *
   * @param table as many votes as handicaps for each part, row by row, with a border one part wide,
   *     and then a row to work in
   */
  void bestVotes(int[] table, int side, int[] handicaps, int[] best);

  /** Writes the weighted sum of some of a panel's rows to {@code out}, from {@code at} on. */
  void sumRows(float[] panel, int[] rows, float[] weights, float[] out, int at);

  /** The same for a panel of signed bytes, packed four to an int. */
  void sumPackedRows(int[] panel, int[] rows, float[] weights, float[] out, int at);

  /**
   * The dot products of a probe with the first {@code out.length} entries, which are as long as it
   * is: a multiple of 64. No byte may be -128.
   */
  void dots(byte[] probe, byte[] entries, int[] out);

  /**
   * Adds up rows of bits, each column on its own, with carry-save adders.
   *
   * @param table rows of {@code words} longs
   * @param rows where those to add start: a multiple of 8 of them
   * @param lowBits three rows, which are added to: the ones, twos and fours of each column's sum
   * @param eights receives a row of carries for each 8 rows, which remain to be added up
   */
  void addBitRows(long[] table, int words, int[] rows, long[] lowBits, long[] eights);
}
