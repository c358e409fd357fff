package io.github.monogenic.mbc;

/**
 * Whether two faces show one person. An immutable value.
 *
 * @param score their similarity
 * @param threshold the score that two different people exceed at the false-accept rate asked for
 */
public record Comparison(double score, double threshold) {
  /** Whether the score is above the threshold. */
  public boolean match() {
    return score > threshold;
  }
}
