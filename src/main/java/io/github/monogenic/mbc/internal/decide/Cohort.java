package io.github.monogenic.mbc.internal.decide;

import io.github.monogenic.mbc.internal.search.Moments;

/**
 * One probe's scores against people who it is not: a sample of what a stranger's scores are like,
 * from the very camera and light in question.
 *
 * @param people how many people the scores are against
 * @param mean their mean
 * @param variance their variance about it, over the number of scores
 */
public record Cohort(int people, double mean, double variance) {
  /** No other people, as when two faces are compared. */
  public static final Cohort NONE = new Cohort(0, 0, 0);

  static Cohort of(int people, Moments scores) {
    return scores.count() == 0 ? NONE : new Cohort(people, scores.mean(), scores.variance());
  }
}
