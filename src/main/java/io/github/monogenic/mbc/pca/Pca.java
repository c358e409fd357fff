package io.github.monogenic.mbc.pca;

import io.github.monogenic.mbc.internal.algebra.CentredRows;
import io.github.monogenic.mbc.internal.algebra.LinearAlgebra.Eigen;
import io.github.monogenic.mbc.internal.algebra.Panels;
import io.github.monogenic.mbc.internal.algebra.SparseVector;
import io.github.monogenic.mbc.internal.support.Require;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Principal components of vectors that are far longer than they are many, from the eigenvectors of
 * their Gram matrix. All components share one unit: the mean city-block distance between two
 * training vectors.
 *
 * <p>Immutable and thread-safe. Training takes time in proportion to the cube of the samples, about
 * a second for 1,000; projecting is one pass over the components.
 */
public final class Pca {
  /** The most samples that training takes. */
  public static final int MAX_SAMPLES = 5000;

  /** The most components. */
  public static final int MAX_COMPONENTS = 1000;

  /** A variance below this share of the samples' squares is rounding. */
  private static final double NOISE = 1e-6;

  private final float[] mean;
  private final Panels axes;

  private Pca(float[] mean, Panels axes) {
    this.mean = mean;
    this.axes = axes;
  }

  /** Refuses too few or too many samples, before any work is spent on them. */
  public static void requireTrainable(int samples) {
    Require.inRange("the number of training images", samples, 3, MAX_SAMPLES);
  }

  /** Learns so many components, or as many as the samples have. */
  public static Pca train(List<float[]> samples, int components) {
    Require.inRange("components", components, 1, MAX_COMPONENTS);
    requireTrainable(samples.size());
    int n = samples.size();
    List<SparseVector> vectors = SparseVector.dense(samples);
    float[] mean = SparseVector.mean(vectors, samples.get(0).length);
    CentredRows rows = new CentredRows(vectors, mean);
    Eigen eigen = new Eigen(rows.gram(), n);
    double noise = NOISE * vectors.stream().mapToDouble(SparseVector::squaredLength).sum();
    int kept =
        (int)
            IntStream.range(0, Math.min(components, n)).filter(i -> eigen.value(i) > noise).count();
    if (kept == 0) {
      throw new IllegalArgumentException("training needs images that differ, but all are the same");
    }
    double unit = IntStream.range(0, kept).mapToDouble(i -> meanDistance(eigen, i)).sum();
    Panels weights = new Panels(n, kept);
    for (int rank = 0; rank < kept; rank++) {
      double[] vector = eigen.vector(rank);
      for (int i = 0; i < n; i++) {
        weights.add(i, rank, vector[i] / Math.sqrt(eigen.value(rank)) / unit);
      }
    }
    Panels axes = new Panels(mean.length, kept);
    rows.addTransposeTimes(weights, axes);
    return new Pca(mean, axes);
  }

  /** The projection that has this {@link #mean} and these {@link #axis axes}. */
  public static Pca of(float[] mean, List<float[]> axes) {
    Require.inRange("components", axes.size(), 1, MAX_COMPONENTS);
    Panels columns = new Panels(mean.length, axes.size());
    for (int component = 0; component < axes.size(); component++) {
      float[] axis = axes.get(component);
      Require.inRange("the length of an axis", axis.length, mean.length, mean.length);
      for (int i = 0; i < axis.length; i++) {
        columns.add(i, component, axis[i]);
      }
    }
    return new Pca(mean.clone(), columns);
  }

  /** The mean of the training vectors. */
  public float[] mean() {
    return mean.clone();
  }

  /** A component's direction, such as an eigenface, scaled to the unit that all share. */
  public float[] axis(int component) {
    Objects.checkIndex(component, components());
    float[] axis = new float[mean.length];
    for (int i = 0; i < axis.length; i++) {
      axis[i] = axes.get(i, component);
    }
    return axis;
  }

  /** The number of components. */
  public int components() {
    return axes.columns();
  }

  /** A vector's components, the one of most variance first. */
  public float[] project(float[] vector) {
    Require.inRange("the length of the vector", vector.length, mean.length, mean.length);
    float[] centred = new float[mean.length];
    for (int i = 0; i < centred.length; i++) {
      centred[i] = vector[i] - mean[i];
    }
    return axes.leftTimes(List.of(SparseVector.dense(centred))).asRows().get(0).values;
  }

  /** The mean absolute difference of two samples along a component, were it normal. */
  private static double meanDistance(Eigen eigen, int rank) {
    return 2 * Math.sqrt(eigen.value(rank) / (eigen.vector(rank).length - 1) / Math.PI);
  }
}
