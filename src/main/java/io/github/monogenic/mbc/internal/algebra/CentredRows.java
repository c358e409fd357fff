package io.github.monogenic.mbc.internal.algebra;

import static io.github.monogenic.mbc.internal.kernels.Kernels.PANEL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * A matrix X whose rows are sparse samples less their mean. Subtracting would fill it, so products
 * are taken with the samples and corrected afterwards.
 */
public final class CentredRows {
  private final List<SparseVector> samples;
  private final float[] mean;
  private final float[] ones;

  public CentredRows(List<SparseVector> samples, float[] mean) {
    this.samples = samples;
    this.mean = mean;
    this.ones = new float[samples.size()];
    Arrays.fill(ones, 1);
  }

  /** X X', row by row. */
  public double[] gram() {
    int n = samples.size();
    double[] withMean = samples.stream().mapToDouble(sample -> sample.dot(mean)).toArray();
    double meanSquared = SparseVector.dense(mean).dot(mean);
    double[] gram = new double[n * n];
    for (int first = 0; first < n; first += PANEL) {
      stopIfInterrupted();
      Panels dots = asColumns(first).leftTimes(samples.subList(first, n));
      for (int i = first; i < n; i++) {
        for (int j = first; j <= i && j < first + PANEL; j++) {
          double centred = dots.get(i - first, j - first) - withMean[i] - withMean[j] + meanSquared;
          gram[i * n + j] = centred;
          gram[j * n + i] = centred;
        }
      }
    }
    return gram;
  }

  /** X B. */
  public Panels times(Panels right) {
    stopIfInterrupted();
    Panels product = new Panels(samples.size(), right.columns());
    product.addLess(
        right.leftTimes(samples), ones, right.leftTimes(List.of(SparseVector.dense(mean))));
    return product;
  }

  /** Adds X' A to a sum. */
  public void addTransposeTimes(Panels right, Panels sum) {
    sum.addLess(
        right.leftTimes(transpose()), mean, right.leftTimes(List.of(SparseVector.dense(ones))));
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  private Panels asColumns(int first) {
    Panels columns = new Panels(mean.length, Math.min(PANEL, samples.size() - first));
    for (int column = 0; column < columns.columns(); column++) {
      SparseVector sample = samples.get(first + column);
      for (int i = 0; i < sample.values.length; i++) {
        columns.add(sample.positions[i], column, sample.values[i]);
      }
    }
    return columns;
  }

  private List<SparseVector> transpose() {
    int[] sizes = new int[mean.length];
    for (SparseVector sample : samples) {
      for (int bin : sample.positions) {
        sizes[bin]++;
      }
    }
    List<SparseVector> bins = new ArrayList<>(mean.length);
    for (int size : sizes) {
      bins.add(new SparseVector(new int[size], new float[size]));
    }
    for (int row = samples.size() - 1; row >= 0; row--) {
      SparseVector sample = samples.get(row);
      for (int i = 0; i < sample.values.length; i++) {
        SparseVector bin = bins.get(sample.positions[i]);
        int at = --sizes[sample.positions[i]];
        bin.positions[at] = row;
        bin.values[at] = sample.values[i];
      }
    }
    return bins;
  }
}
