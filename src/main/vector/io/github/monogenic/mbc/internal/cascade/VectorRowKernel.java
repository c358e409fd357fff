package io.github.monogenic.mbc.internal.cascade;

import static io.github.monogenic.mbc.internal.cascade.Classifier.CORNERS;
import static io.github.monogenic.mbc.internal.cascade.Classifier.NUMBERS;
import static io.github.monogenic.mbc.internal.cascade.Classifier.OTHERWISE;
import static io.github.monogenic.mbc.internal.cascade.Classifier.THRESHOLD;
import static io.github.monogenic.mbc.internal.cascade.Classifier.VOTE;
import static jdk.incubator.vector.VectorOperators.GE;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Adjacent windows in the lanes of a vector, stage after stage until all of them have failed. No
 * vector passes between methods, since the JIT would box it wherever it did not inline the call.
 */
final class VectorRowKernel implements RowKernel {
  private static final VectorSpecies<Float> SPECIES =
      FloatVector.SPECIES_PREFERRED.length() > LANES
          ? FloatVector.SPECIES_256
          : FloatVector.SPECIES_PREFERRED;

  @Override
  public void classify(
      Classifier classifier,
      Criterion criterion,
      float[] sums,
      int origin,
      float[] contrasts,
      float[] margins) {
    for (int i = 0; i < margins.length; i += SPECIES.length()) {
      boolean alive = FloatVector.fromArray(SPECIES, margins, i).eq(0f).anyTrue();
      for (int stage = 0; alive && stage < criterion.stages(); stage++) {
        alive = anyPasses(classifier, criterion, stage, sums, origin + i, contrasts, margins, i);
      }
    }
  }

  private static boolean anyPasses(
      Classifier classifier,
      Criterion criterion,
      int stage,
      float[] sums,
      int at,
      float[] contrasts,
      float[] margins,
      int i) {
    int[] corners = classifier.corners;
    float[] numbers = classifier.numbers;
    FloatVector contrast = FloatVector.fromArray(SPECIES, contrasts, i);
    FloatVector votes = FloatVector.zero(SPECIES);
    for (int tree = classifier.starts[stage]; tree < classifier.starts[stage + 1]; tree += 2) {
      FloatVector vote = FloatVector.broadcast(SPECIES, numbers[NUMBERS * tree + OTHERWISE]);
      // The second split goes first, so that the vote of the first overrides it.
      for (int split = classifier.stumps ? 0 : 1; split >= 0; split--) {
        int c = CORNERS * (tree + split);
        int n = NUMBERS * (tree + split);
        FloatVector feature =
            FloatVector.fromArray(SPECIES, sums, at + corners[c])
                .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 1]))
                .sub(
                    FloatVector.fromArray(SPECIES, sums, at + corners[c + 2])
                        .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 3])))
                .mul(numbers[n])
                .add(
                    FloatVector.fromArray(SPECIES, sums, at + corners[c + 4])
                        .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 5]))
                        .sub(
                            FloatVector.fromArray(SPECIES, sums, at + corners[c + 6])
                                .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 7])))
                        .mul(numbers[n + 1]));
        if (numbers[n + 2] != 0) {
          feature =
              feature.add(
                  FloatVector.fromArray(SPECIES, sums, at + corners[c + 8])
                      .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 9]))
                      .sub(
                          FloatVector.fromArray(SPECIES, sums, at + corners[c + 10])
                              .sub(FloatVector.fromArray(SPECIES, sums, at + corners[c + 11])))
                      .mul(numbers[n + 2]));
        }
        vote = vote.blend(numbers[n + VOTE], feature.lt(contrast.mul(numbers[n + THRESHOLD])));
      }
      votes = votes.add(vote);
    }
    FloatVector margin = votes.sub(classifier.thresholds[stage]);
    FloatVector before = FloatVector.fromArray(SPECIES, margins, i);
    FloatVector total = before.add(margin);
    VectorMask<Float> alive = before.compare(GE, 0f);
    VectorMask<Float> passed =
        alive.and(margin.compare(GE, 0f)).and(total.compare(GE, criterion.leastMargin(stage)));
    before
        .blend((float) (stage - criterion.stages()), alive)
        .blend(total, passed)
        .intoArray(margins, i);
    return passed.anyTrue();
  }
}
