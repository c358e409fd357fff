package io.github.monogenic.mbc.internal.algebra;

import io.github.monogenic.mbc.internal.support.Require;
import java.util.List;
import java.util.stream.IntStream;

/** A vector's values, and their positions in ascending order. The rest is 0. Nothing is copied. */
public final class SparseVector {
  public final int[] positions;
  public final float[] values;

  public SparseVector(int[] positions, float[] values) {
    this.positions = positions;
    this.values = values;
  }

  /** A vector with every position listed. */
  public static SparseVector dense(float[] values) {
    return dense(List.of(values)).get(0);
  }

  /** Vectors of one length, which share their positions. */
  public static List<SparseVector> dense(List<float[]> vectors) {
    int[] positions = IntStream.range(0, vectors.get(0).length).toArray();
    vectors.forEach(
        v -> Require.inRange("a vector's length", v.length, positions.length, positions.length));
    return vectors.stream().map(values -> new SparseVector(positions, values)).toList();
  }

  public static float[] mean(List<SparseVector> vectors, int length) {
    double[] sums = new double[length];
    for (SparseVector vector : vectors) {
      for (int i = 0; i < vector.values.length; i++) {
        sums[vector.positions[i]] += vector.values[i];
      }
    }
    float[] mean = new float[length];
    for (int i = 0; i < length; i++) {
      mean[i] = (float) (sums[i] / vectors.size());
    }
    return mean;
  }

  public double squaredLength() {
    double sum = 0;
    for (float value : values) {
      sum += (double) value * value;
    }
    return sum;
  }

  double dot(float[] dense) {
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += (double) values[i] * dense[positions[i]];
    }
    return sum;
  }
}
