package io.github.monogenic.mbc;

import io.github.monogenic.mbc.match.Decision;

/**
 * Whether two faces show one person. An immutable value.
 *
 * @param score their similarity
 * @param threshold the score that two different people exceed at the false-accept rate asked for
 * @param decision the answer, its reason, and the chance that a stranger would score as high
 */
public record Comparison(double score, double threshold, Decision decision) {
  /** Whether the answer is a match: the score is above the threshold, and can be believed. */
  public boolean match() {
    return decision.answer() == Decision.Answer.MATCH;
  }
}
