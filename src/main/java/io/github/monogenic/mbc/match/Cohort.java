package io.github.monogenic.mbc.match;

/**
 * One probe's scores against people who it is not: a sample of what a stranger's scores are like,
 * from the very camera and light in question. An immutable value.
 *
 * @param people how many people the scores are against
 * @param mean their mean
 * @param variance their variance about it, over the number of scores
 */
public record Cohort(int people, double mean, double variance) {
  /** No other people, as when two faces are compared. */
  public static final Cohort NONE = new Cohort(0, 0, 0);

  /** A cohort from the number of scores, their sum and the sum of their squares. */
  public static Cohort of(int people, long scores, double sum, double squares) {
    if (scores == 0) {
      return NONE;
    }
    double mean = sum / (double) scores;
    return new Cohort(people, mean, Math.max(0, squares / (double) scores - mean * mean));
  }
}
