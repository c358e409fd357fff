package io.github.monogenic.mbc.internal.bfld;

import io.github.monogenic.mbc.internal.algebra.CentredRows;
import io.github.monogenic.mbc.internal.algebra.LinearAlgebra.Cholesky;
import io.github.monogenic.mbc.internal.algebra.Panels;
import io.github.monogenic.mbc.internal.algebra.SparseVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Regresses who an image shows on its centred features: B = X'A, where (X X' + lambda I) A = Y.
 *
 * <p>One Cholesky factor solves that exactly, in time that grows with the cube of the images. So a
 * large set is dealt into shards, each factored alone, and block Gauss-Seidel sweeps over them
 * converge on the same answer in time and memory that grow in proportion to the images.
 */
final class RidgeRegression {
  /** The most images that are factored together. */
  static final int SHARD_IMAGES = 2048;

  private static final int SWEEPS = 4;

  private final List<SparseVector> samples;
  private final People people;
  private final float[] mean;
  private final double lambda;
  private final Panels coefficients;
  private final List<Shard> shards = new ArrayList<>();

  RidgeRegression(
      List<SparseVector> samples, int bins, People people, double ridge, int shardImages) {
    this.samples = samples.size() <= shardImages ? List.copyOf(samples) : samples;
    this.people = people;
    this.mean = SparseVector.mean(this.samples, bins);
    this.lambda = ridge * variance();
    this.coefficients = new Panels(bins, people.count());
    int images = people.images();
    int count = (images + shardImages - 1) / shardImages;
    for (int shard = 0; shard < count; shard++) {
      int first = shard;
      shards.add(new Shard(IntStream.range(0, images).filter(i -> i % count == first).toArray()));
    }
    for (int sweep = 0; sweep < (count == 1 ? 1 : SWEEPS); sweep++) {
      for (Shard shard : shards) {
        shard.improve(sweep == 0 && shard.images[0] == 0);
      }
    }
  }

  float[] mean() {
    return mean;
  }

  /** B: a row for each bin, a column for each person. */
  Panels coefficients() {
    return coefficients;
  }

  /** Y'X B, made symmetric, row by row: how far each person's images predict each person. */
  double[] explained() {
    int count = people.count();
    double[] explained = new double[count * count];
    for (Shard shard : shards) {
      Panels predicted = shard.rows().times(coefficients);
      for (int i = 0; i < shard.images.length; i++) {
        int person = people.of(shard.images[i]);
        double half = people.indicator(shard.images[i]) / 2;
        for (int other = 0; other < count; other++) {
          explained[person * count + other] += half * predicted.get(i, other);
          explained[other * count + person] += half * predicted.get(i, other);
        }
      }
    }
    return explained;
  }

  /** The mean squared distance from the mean: the trace of X X' over the number of images. */
  private double variance() {
    double squares = samples.stream().mapToDouble(SparseVector::squaredLength).average().orElse(0);
    // A block that is the same in every image still needs a ridge above the rounding.
    return Math.max(squares - SparseVector.dense(mean).squaredLength(), 1e-2 * squares);
  }

  private final class Shard {
    final int[] images;
    private final Cholesky factor;
    private final double[] dual;

    Shard(int[] images) {
      this.images = images;
      this.dual = new double[images.length * people.count()];
      double[] gram = rows().gram();
      for (int i = 0; i < images.length; i++) {
        gram[i * images.length + i] += lambda;
      }
      this.factor = new Cholesky(gram, images.length);
    }

    /** Of a large set, unpacked anew for each use, so that only one shard's rows are in memory. */
    CentredRows rows() {
      return new CentredRows(Arrays.stream(images).mapToObj(samples::get).toList(), mean);
    }

    /** Solves for this shard's rows of A, with the others held. */
    void improve(boolean fromZero) {
      int count = people.count();
      CentredRows rows = rows();
      Panels predicted = fromZero ? new Panels(images.length, count) : rows.times(coefficients);
      double[] residual = new double[dual.length];
      for (int i = 0; i < dual.length; i++) {
        residual[i] = -predicted.get(i / count, i % count) - lambda * dual[i];
      }
      for (int i = 0; i < images.length; i++) {
        residual[i * count + people.of(images[i])] += people.indicator(images[i]);
      }
      double[] step = factor.solve(residual);
      Panels change = new Panels(images.length, count);
      for (int i = 0; i < dual.length; i++) {
        dual[i] += step[i];
        change.add(i / count, i % count, step[i]);
      }
      rows.addTransposeTimes(change, coefficients);
    }
  }
}
