package io.github.monogenic.mbc.internal.trials;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** How many scores lie at or above any value. Immutable. */
public final class ScoreCounts {
  private final double[] scores;
  private final long[] atOrAbove;

  /** Takes distinct scores in rising order, and how often each occurred. */
  ScoreCounts(double[] scores, long[] counts) {
    this.scores = scores;
    this.atOrAbove = new long[scores.length + 1];
    for (int i = scores.length - 1; i >= 0; i--) {
      atOrAbove[i] = atOrAbove[i + 1] + counts[i];
    }
  }

  /** The number of scores. */
  public long total() {
    return atOrAbove[0];
  }

  /** The share of the scores that reach a threshold; NaN if there are none. */
  public double shareReaching(double threshold) {
    int found = Arrays.binarySearch(scores, threshold + 0.0);
    return (double) atOrAbove[found >= 0 ? found : -found - 1] / total();
  }

  /** How many of the scores make up at most a share of them. */
  public long allowedAt(double share) {
    return (long) (share * total() + 1e-9);
  }

  /** The lowest threshold that at most so many scores reach. */
  public double thresholdPassing(long count) {
    int i = scores.length - 1;
    while (i >= 0 && atOrAbove[i] <= count) {
      i--;
    }
    return Math.nextUp(i < 0 ? Double.NEGATIVE_INFINITY : scores[i]);
  }

  /** The distinct finite scores, rising. */
  public DoubleStream finite() {
    return Arrays.stream(scores).filter(Double::isFinite);
  }
}
