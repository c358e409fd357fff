package io.github.monogenic.mbc.internal.trials;

import java.util.Arrays;

/**
 * Counts scores in bounded memory. It is exact up to a limit of distinct scores. Past that, it
 * drops as few of their last bits as will fit, always rounding one way. The outcome does not depend
 * on the order of the scores. Not thread-safe.
 */
public final class ScoreHistogram {
  private final int limit;
  private final boolean roundUp;
  private long[] pending = new long[16];
  private int pendingCount;
  private long[] keys = {};
  private long[] counts = {};
  private long droppedBits;

  private ScoreHistogram(int limit, boolean roundUp) {
    this.limit = limit;
    this.roundUp = roundUp;
  }

  /** For genuine scores, which are rounded down so that rounding improves no rate. */
  public static ScoreHistogram ofGenuine(int limit) {
    return new ScoreHistogram(limit, false);
  }

  /** For impostor scores, which are rounded up so that rounding improves no rate. */
  public static ScoreHistogram ofImpostors(int limit) {
    return new ScoreHistogram(limit, true);
  }

  /** Counts a score. */
  public void add(double score) {
    if (pendingCount == pending.length) {
      if (pendingCount < limit) {
        pending = Arrays.copyOf(pending, 2 * pendingCount);
      } else {
        flush();
      }
    }
    // Adding 0 makes -0 and 0 one score.
    pending[pendingCount++] = sortable(Double.doubleToLongBits(score + 0.0));
  }

  /** What has been counted so far. */
  public ScoreCounts counts() {
    flush();
    // Rounding an infinity outward would give a NaN's bits.
    long least = sortable(Double.doubleToLongBits(Double.NEGATIVE_INFINITY));
    long most = Double.doubleToLongBits(Double.POSITIVE_INFINITY);
    double[] scores =
        Arrays.stream(keys)
            .mapToDouble(
                key -> Double.longBitsToDouble(sortable(Math.max(least, Math.min(most, key)))))
            .toArray();
    return new ScoreCounts(scores, counts);
  }

  private void flush() {
    Arrays.sort(pending, 0, pendingCount);
    merge();
    while (keys.length > limit) {
      droppedBits = droppedBits << 1 | 1;
      merge();
    }
  }

  /** Joins the sorted pending scores to the counted ones. */
  private void merge() {
    long[] mergedKeys = new long[keys.length + pendingCount];
    long[] mergedCounts = new long[mergedKeys.length];
    int size = 0;
    int old = 0;
    int fresh = 0;
    while (old < keys.length || fresh < pendingCount) {
      boolean takeOld = fresh == pendingCount || (old < keys.length && keys[old] <= pending[fresh]);
      long count = takeOld ? counts[old] : 1;
      long key = takeOld ? keys[old++] : pending[fresh++];
      key = roundUp ? key | droppedBits : key & ~droppedBits;
      if (size == 0 || mergedKeys[size - 1] != key) {
        mergedKeys[size++] = key;
      }
      mergedCounts[size - 1] += count;
    }
    keys = Arrays.copyOf(mergedKeys, size);
    counts = Arrays.copyOf(mergedCounts, size);
    pendingCount = 0;
  }

  /** Turns a double's bits into a long in the same order, and back. */
  private static long sortable(long bits) {
    return bits ^ (bits >> 63 & Long.MAX_VALUE);
  }
}
