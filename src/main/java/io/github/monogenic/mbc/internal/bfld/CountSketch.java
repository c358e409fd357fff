package io.github.monogenic.mbc.internal.bfld;

import io.github.monogenic.mbc.internal.algebra.SparseVector;

/**
 * Shortens a vector while roughly keeping its dot products: each value is added to one bucket, with
 * a sign, both chosen by a hash of its position. Stored models depend on this hash.
 */
final class CountSketch {
  private CountSketch() {}

  /** Adds a vector to the buckets, which run from {@code first} to the end of the array. */
  static void add(SparseVector vector, float[] buckets, int first) {
    int count = buckets.length - first;
    for (int i = 0; i < vector.values.length; i++) {
      long hash = (vector.positions[i] + 1L) * 0x9E3779B97F4A7C15L;
      hash = (hash ^ (hash >>> 32)) * 0xBF58476D1CE4E5B9L;
      int bucket = (int) ((((hash >>> 31) & 0xFFFFFFFFL) * count) >>> 32);
      int sign = (int) (hash >>> 32) & Integer.MIN_VALUE;
      buckets[first + bucket] +=
          Float.intBitsToFloat(Float.floatToRawIntBits(vector.values[i]) ^ sign);
    }
  }
}
