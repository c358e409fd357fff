package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;

/** A probe's score against a reference. */
public record ScoredPair(LabelledFace probe, LabelledFace reference, double score) {
  /** The score of a pair that lacks a face, which no threshold accepts. */
  static final double NO_SCORE = Double.NEGATIVE_INFINITY;

  /** Refuses NaN, which cannot be ranked. */
  public ScoredPair {
    requireNumber(probe, reference, score);
  }

  static void requireNumber(LabelledFace probe, LabelledFace reference, double score) {
    if (Double.isNaN(score)) {
      throw new IllegalArgumentException(
          "the score of " + probe + " against " + reference + " is NaN");
    }
  }

  /** Whether both faces are one person's. */
  public boolean genuine() {
    return probe.person().equals(reference.person());
  }

  boolean hasScore() {
    return score != NO_SCORE;
  }
}
