package io.github.monogenic.mbc.internal.cascade;

import static io.github.monogenic.mbc.internal.cascade.Classifier.CORNERS;
import static io.github.monogenic.mbc.internal.cascade.Classifier.NUMBERS;
import static io.github.monogenic.mbc.internal.cascade.Classifier.OTHERWISE;
import static io.github.monogenic.mbc.internal.cascade.Classifier.THRESHOLD;
import static io.github.monogenic.mbc.internal.cascade.Classifier.VOTE;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Adjacent windows in the lanes of a vector, stage after stage until all of them have failed. Not
 * API: public only so that it can be loaded by name.
 */
final class VectorRowKernel implements RowKernel {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() > LANES
          ? FloatVector.SPECIES_256
          : FloatVector.SPECIES_PREFERRED;

  @Override
  public void classify(
      Classifier classifier, float[] sums, int origin, float[] contrasts, float[] depths) {
    for (int i = 0; i < depths.length; i += SPECIES.length()) {
      boolean alive = FloatVector.fromArray(SPECIES, depths, i).eq(0f).anyTrue();
      for (int stage = 0; alive && stage < classifier.stages(); stage++) {
        alive = anyPasses(classifier, stage, sums, origin + i, contrasts, depths, i);
      }
    }
  }

  private static boolean anyPasses(
      Classifier classifier,
      int stage,
      float[] sums,
      int at,
      float[] contrasts,
      float[] depths,
      int i) {
    int[] corners = classifier.corners;
    float[] numbers = classifier.numbers;
    FloatVector contrast = FloatVector.fromArray(SPECIES, contrasts, i);
    FloatVector total = FloatVector.zero(SPECIES);
    for (int s = classifier.starts[stage]; s < classifier.starts[stage + 1]; s += 2) {
      int c = CORNERS * s;
      int n = NUMBERS * s;
      FloatVector first =
          area(sums, at, corners, c)
              .mul(numbers[n])
              .add(area(sums, at, corners, c + 4).mul(numbers[n + 1]));
      if (numbers[n + 2] != 0) {
        first = first.add(area(sums, at, corners, c + 8).mul(numbers[n + 2]));
      }
      int d = c + CORNERS;
      int m = n + NUMBERS;
      FloatVector second =
          area(sums, at, corners, d)
              .mul(numbers[m])
              .add(area(sums, at, corners, d + 4).mul(numbers[m + 1]));
      if (numbers[m + 2] != 0) {
        second = second.add(area(sums, at, corners, d + 8).mul(numbers[m + 2]));
      }
      total =
          total.add(
              FloatVector.broadcast(SPECIES, numbers[m + OTHERWISE])
                  .blend(numbers[m + VOTE], second.lt(contrast.mul(numbers[m + THRESHOLD])))
                  .blend(numbers[n + VOTE], first.lt(contrast.mul(numbers[n + THRESHOLD]))));
    }
    FloatVector depth = FloatVector.fromArray(SPECIES, depths, i);
    VectorMask<Float> passed =
        total
            .compare(VectorOperators.GE, classifier.thresholds[stage])
            .and(depth.eq((float) stage));
    depth.blend(stage + 1f, passed).intoArray(depths, i);
    return passed.anyTrue();
  }

  private static FloatVector area(float[] sums, int at, int[] corners, int c) {
    return FloatVector.fromArray(SPECIES, sums, at + corners[c])
        .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 1]))
        .sub(
            FloatVector.fromArray(SPECIES, sums, at + corners[c + 2])
                .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 3])));
  }
}
