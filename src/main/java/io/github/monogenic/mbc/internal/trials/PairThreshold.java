package io.github.monogenic.mbc.internal.trials;

import java.util.Comparator;
import java.util.List;

/** Finds the threshold that judges most of some pairs rightly. */
final class PairThreshold {
  private PairThreshold() {}

  /** The lowest of the best thresholds, midway between two scores. */
  static double best(List<ScoredPair> pairs) {
    List<ScoredPair> rising =
        pairs.stream()
            .filter(ScoredPair::hasScore)
            .sorted(Comparator.comparingDouble(ScoredPair::score))
            .toList();
    double best = Double.NEGATIVE_INFINITY;
    int bestGain = 0;
    int gain = 0;
    for (int i = 0; i < rising.size(); i++) {
      gain += rising.get(i).genuine() ? -1 : 1;
      double score = rising.get(i).score();
      double next = i + 1 < rising.size() ? rising.get(i + 1).score() : Double.POSITIVE_INFINITY;
      if (next > score && gain > bestGain) {
        bestGain = gain;
        best = Math.max(Math.nextUp(score), (score + next) / 2);
      }
    }
    return best;
  }
}
