package io.github.monogenic.mbc.internal.kernels;

/**
 * The third and fourth differences along a line of five values, which are a quarter of a wave out
 * of step. The values lie at {@code -far}, {@code before}, 0, {@code after} and {@code far} from
 * the middle one.
 *
 * @param oddNoise the size of the third difference in noise, up to 512
 * @param evenNoise that of the fourth
 */
public record Quadrature(int before, int after, int far, int oddNoise, int evenNoise) {
  /** The third difference. */
  public int odd(int[] values, int at) {
    return values[at + far] - values[at - far] - 2 * (values[at + after] - values[at + before]);
  }

  /** The fourth difference. */
  public int even(int[] values, int at) {
    int near = values[at + after] + values[at + before];
    return values[at + far] + values[at - far] - 4 * near + 6 * values[at];
  }

  /** Sets bit 0 if the first number is positive, and bit 1 if the second is. */
  public static int signs(int first, int second) {
    return -first >>> 31 | -second >>> 31 << 1;
  }
}
