package io.github.monogenic.mbc.internal.bfld;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.Grid;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.internal.algebra.Panels;
import io.github.monogenic.mbc.internal.algebra.SparseVector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RidgeRegressionTest {
  private static final int PEOPLE = 70;
  private static final int IMAGES = 3 * PEOPLE;
  private static final Coder CODER = Mbc.builder().size(48, 48).scales(1).build().coder();
  private static final HistogramLayout LAYOUT =
      HistogramLayout.of(CODER.channels(), new Grid(1, 1, 2, 2, 0));
  private static final int BINS = LAYOUT.blocks().get(0).bins();
  private static final List<SparseVector> SAMPLES =
      IntStream.range(0, IMAGES + 6)
          .mapToObj(i -> new SyntheticFaces(3).crop(i / 3, i % 3).resize(48, 48))
          .map(face -> BlockFeatures.of(LAYOUT.count(CODER.code(face)), 0, true))
          .toList();

  /** More people than a panel has columns, in one shard and in several. */
  @ParameterizedTest
  @CsvSource({"210,0.005", "50,0.02"})
  void givesTheCosinesOfTheFormula(int shardImages, double tolerance) {
    int[] personOf = IntStream.range(0, IMAGES).map(i -> i / 3).toArray();
    People people = new People(Arrays.stream(personOf).mapToObj(String::valueOf).toList());
    RidgeRegression regression =
        new RidgeRegression(SAMPLES.subList(0, IMAGES), BINS, people, 0.3, shardImages);
    BlockProjection found =
        BlockProjection.of(Discriminants.of(regression, PEOPLE - 1), regression.mean(), 0);
    double[][] dense = SAMPLES.stream().map(RidgeRegressionTest::dense).toArray(double[][]::new);
    LiteralLda expected = new LiteralLda(Arrays.copyOf(dense, IMAGES), personOf, PEOPLE, 0.3);
    for (int i = IMAGES - 3; i < dense.length; i++) {
      for (int j = IMAGES; j < i; j++) {
        assertThat(cosine(found.apply(SAMPLES.get(i)), found.apply(SAMPLES.get(j))))
            .isCloseTo(expected.cosine(dense[i], dense[j]), within(tolerance));
      }
    }
  }

  @Test
  void aSketchKeepsCosines() {
    BlockProjection sketch =
        BlockProjection.of(new Panels(BINS, 1), SparseVector.mean(SAMPLES, BINS), 2048);
    float[] mean = SparseVector.mean(SAMPLES, BINS);
    float[][] centred = new float[6][BINS];
    for (int i = 0; i < centred.length; i++) {
      double[] sample = dense(SAMPLES.get(i));
      for (int bin = 0; bin < BINS; bin++) {
        centred[i][bin] = (float) sample[bin] - mean[bin];
      }
      assertThat(cosine(sketch.apply(SAMPLES.get(i)), sketch.apply(SAMPLES.get(0))))
          .isCloseTo(cosine(centred[i], centred[0]), within(3 / Math.sqrt(2048)));
    }
  }

  private static double[] dense(SparseVector vector) {
    double[] dense = new double[BINS];
    for (int i = 0; i < vector.values.length; i++) {
      dense[vector.positions[i]] = vector.values[i];
    }
    return dense;
  }

  private static double cosine(float[] a, float[] b) {
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }
}
