package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import java.util.Optional;

/**
 * A wrong answer.
 *
 * @param pairs the impostor pair that won, the genuine pair that lost, or both
 * @param margin by how much the right answer lost
 */
public record Miss(List<ScoredPair> pairs, double margin) {
  static Miss of(ScoredPair chosen, Optional<ScoredPair> right) {
    return right
        .map(own -> new Miss(List.of(chosen, own), chosen.score() - own.score()))
        .orElse(new Miss(List.of(chosen), 0));
  }

  /** The face that was answered wrongly. */
  public LabelledFace probe() {
    return pairs.get(0).probe();
  }
}
