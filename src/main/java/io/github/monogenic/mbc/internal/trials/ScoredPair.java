package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import java.util.stream.DoubleStream;

/** A probe's score against a reference. */
public record ScoredPair(LabelledFace probe, LabelledFace reference, double score) {
  /** The score of a pair that lacks a face, which no threshold accepts. */
  static final double NO_SCORE = Double.NEGATIVE_INFINITY;

  /** Refuses NaN, which cannot be ranked. */
  public ScoredPair {
    if (Double.isNaN(score)) {
      throw new IllegalArgumentException(
          "the score of " + probe + " against " + reference + " is NaN");
    }
  }

  /** Whether both faces are one person's. */
  public boolean genuine() {
    return probe.person().equals(reference.person());
  }

  /** The scores of the pairs of one person. One that lacks a face counts as rejected. */
  static DoubleStream genuineScores(List<ScoredPair> pairs) {
    return pairs.stream().filter(ScoredPair::genuine).mapToDouble(ScoredPair::score);
  }

  /** The scores of the pairs of two people. Rejecting one that lacks a face is no merit. */
  static DoubleStream impostorScores(List<ScoredPair> pairs) {
    return pairs.stream()
        .filter(pair -> !pair.genuine() && pair.hasScore())
        .mapToDouble(ScoredPair::score);
  }

  boolean hasScore() {
    return score != NO_SCORE;
  }
}
