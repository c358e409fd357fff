package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.trials.Miss;
import java.util.Optional;

/**
 * A wrong answer. A missed identification has both sides, unless the probe's person has no face in
 * the gallery; a wrongly judged pair has one. Immutable and thread-safe.
 *
 * @param chosen another person's face that was taken for the probe
 * @param right the face of the probe's own person that was passed over
 * @param margin by how much the right answer lost. Below 0, it would have won the second stage, but
 *     did not reach it
 */
public record Mistake(
    LabelledFace probe, Optional<Scored> chosen, Optional<Scored> right, double margin) {
  /** A face, and the probe's score against it. */
  public record Scored(LabelledFace face, double score) {}

  static Mistake of(Miss miss) {
    return new Mistake(miss.probe(), side(miss, false), side(miss, true), miss.margin());
  }

  private static Optional<Scored> side(Miss miss, boolean genuine) {
    return miss.pairs().stream()
        .filter(pair -> pair.genuine() == genuine)
        .findFirst()
        .map(pair -> new Scored(pair.reference(), pair.score()));
  }
}
