package io.github.monogenic.mbc.internal.cascade;

import static io.github.monogenic.mbc.internal.cascade.Classifier.CORNERS;
import static io.github.monogenic.mbc.internal.cascade.Classifier.NUMBERS;
import static io.github.monogenic.mbc.internal.cascade.Classifier.OTHERWISE;
import static io.github.monogenic.mbc.internal.cascade.Classifier.THRESHOLD;
import static io.github.monogenic.mbc.internal.cascade.Classifier.VOTE;

/** One window at a time. */
final class PlainRowKernel implements RowKernel {
  @Override
  public void classify(
      Classifier classifier,
      Criterion criterion,
      float[] sums,
      int origin,
      float[] contrasts,
      float[] margins) {
    for (int i = 0; i < margins.length; i++) {
      for (int stage = 0; margins[i] >= 0 && stage < criterion.stages(); stage++) {
        float margin =
            votes(classifier, stage, sums, origin + i, contrasts[i]) - classifier.thresholds[stage];
        float total = margins[i] + margin;
        margins[i] =
            margin >= 0 && total >= criterion.leastMargin(stage)
                ? total
                : stage - criterion.stages();
      }
    }
  }

  private static float votes(
      Classifier classifier, int stage, float[] sums, int at, float contrast) {
    float[] numbers = classifier.numbers;
    float total = 0;
    for (int s = classifier.starts[stage]; s < classifier.starts[stage + 1]; s += 2) {
      if (holds(classifier, s, sums, at, contrast)) {
        total += numbers[NUMBERS * s + VOTE];
      } else {
        total +=
            numbers[
                NUMBERS * (s + 1)
                    + (!classifier.stumps && holds(classifier, s + 1, sums, at, contrast)
                        ? VOTE
                        : OTHERWISE)];
      }
    }
    return total;
  }

  private static boolean holds(
      Classifier classifier, int split, float[] sums, int at, float contrast) {
    int[] corners = classifier.corners;
    float[] numbers = classifier.numbers;
    int c = CORNERS * split;
    int n = NUMBERS * split;
    float feature =
        area(sums, at, corners, c) * numbers[n] + area(sums, at, corners, c + 4) * numbers[n + 1];
    if (numbers[n + 2] != 0) {
      feature += area(sums, at, corners, c + 8) * numbers[n + 2];
    }
    return feature < contrast * numbers[n + THRESHOLD];
  }

  private static float area(float[] sums, int at, int[] corners, int c) {
    return (sums[at + corners[c]] - sums[at + corners[c + 1]])
        - (sums[at + corners[c + 2]] - sums[at + corners[c + 3]]);
  }
}
