package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;

/**
 * A wrong answer.
 *
 * @param pairs the impostor pair that won, the genuine pair that lost, or both
 * @param margin by how much the right answer lost
 */
public record Miss(List<ScoredPair> pairs, double margin) {
  /** The face that was answered wrongly. */
  public LabelledFace probe() {
    return pairs.get(0).probe();
  }
}
