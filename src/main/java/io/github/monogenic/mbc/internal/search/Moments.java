package io.github.monogenic.mbc.internal.search;

import java.util.function.IntToDoubleFunction;

/** The number of some scores, their sum, and the sum of their squares. */
public record Moments(long count, double sum, double squares) {
  public static final Moments NONE = new Moments(0, 0, 0);

  /** The moments of the scores from 0 up to a count. */
  public static Moments of(int count, IntToDoubleFunction scores) {
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
      double score = scores.applyAsDouble(i);
      sum += score;
      squares += score * score;
    }
    return new Moments(count, sum, squares);
  }

  public double mean() {
    return count == 0 ? 0 : sum / (double) count;
  }

  /** About the mean, over the number of scores. */
  public double variance() {
    return count == 0 ? 0 : Math.max(0, squares / (double) count - mean() * mean());
  }

  public Moments plus(Moments more) {
    return new Moments(count + more.count, sum + more.sum, squares + more.squares);
  }

  public Moments minus(Moments some) {
    return new Moments(count - some.count, sum - some.sum, squares - some.squares);
  }
}
