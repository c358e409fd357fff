package io.github.monogenic.mbc.internal.decide;

import io.github.monogenic.mbc.internal.support.Require;

/**
 * What is known beforehand of strangers' scores, and the threshold that follows from it.
 *
 * <p>One probe's scores against other people lie about a level that moves with the camera, the crop
 * and the probe. So this is a prior on that level and on the spread about it, which a search's own
 * {@link Cohort} updates: with nobody else enrolled the prior decides, and with many the cohort.
 *
 * <p>An immutable value. A threshold costs a few logarithms.
 *
 * @param level the mean score of a stranger
 * @param drift how far one probe's level may lie from that, as a standard deviation
 * @param spread the standard deviation of one probe's scores about its level
 * @param finestRate the lowest false-accept rate that the data behind these figures can support
 */
public record Calibration(double level, double drift, double spread, double finestRate) {
  /** Nothing is known: only a large enough cohort gives a threshold. */
  public static final Calibration NONE = new Calibration(0, 1e9, 0, 1);

  /** How many people of a cohort the prior spread counts for. */
  private static final int PRIOR_PEOPLE = 20;

  /** Look-alikes make the tail heavier than a normal one, however well the spread is known. */
  private static final int MOST_DEGREES_OF_FREEDOM = 30;

  /** A search accepts no score that one comparison would refuse at so many times the rate. */
  private static final int FLOOR_RATE_FACTOR = 3;

  /** A rate needs so many scores above its threshold to be measured. */
  private static final int EXCEEDANCES = 10;

  /** Checks the ranges. */
  public Calibration {
    Require.inRange("the level", level, -1e9, 1e9);
    Require.inRange("the drift", drift, 0, 1e9);
    Require.inRange("the spread", spread, 0, 1e9);
    Require.inRange("the finest rate", finestRate, 0, 1);
  }

  /**
   * The score that a match must exceed, so that a stranger exceeds it against any of so many
   * templates at about the given rate, or less often.
   */
  public double threshold(double falseAcceptRate, int templates, Cohort cohort) {

    int n = cohort.people();
    int prior = equals(NONE) ? 0 : PRIOR_PEOPLE;
    int degreesOfFreedom = prior + Math.max(0, n - 1);
    double variance = (prior * spread * spread + n * cohort.variance()) / degreesOfFreedom;
    double uncertainty = drift * drift;
    double expected = level;
    if (n > 0 && uncertainty > 0) {
      double trust = uncertainty / (uncertainty + variance / n);
      expected += trust * (cohort.mean() - level);
      uncertainty = trust * variance / n;
    }
    // One person's templates are alike, so they count for fewer chances than their number.
    double comparisons = Math.sqrt((n + 1.0) * templates);
    double deviations =
        StudentTail.quantile(
            inAnyOf(1 / comparisons, falseAcceptRate),
            Math.min(degreesOfFreedom, MOST_DEGREES_OF_FREEDOM));
    double threshold = expected + deviations * Math.sqrt(variance + uncertainty);
    // A cohort from other cameras says nothing of a candidate from the probe's own.
    double floorRate = inAnyOf(FLOOR_RATE_FACTOR, falseAcceptRate);
    double floor = level + deviations(floorRate) * Math.hypot(drift, spread);
    return prior == 0 ? threshold : Math.max(threshold, floor);
  }

  /** The finest rate that so many people, and pairs of images of two of them, can measure. */
  static double finestRate(int people, long imagePairs) {
    return Math.min(1, Math.max(1 / pairs(people), (double) EXCEEDANCES / (double) imagePairs));
  }

  /** How many standard deviations above the level a rate's threshold lies, with no cohort. */
  static double deviations(double rate) {
    return StudentTail.quantile(rate, PRIOR_PEOPLE);
  }

  /** What it takes to measure a rate, in words. */
  static String needs(double rate) {
    return "labelled faces of at least %d people, and at least %d images"
        .formatted(countFor(1 / rate), countFor(EXCEEDANCES / rate) + 2);
  }

  /** The chance of an event in any of so many independent tries, given that in one. */
  private static double inAnyOf(double tries, double chance) {
    return -Math.expm1(tries * Math.log1p(-chance));
  }

  /**
   * Refuses a rate finer than this, or a gallery of so many people, can support, saying what could.
   */
  void requireSupport(double rate, int people) {
    Require.inRange("the false-accept rate", rate, 1e-12, 0.5);
    if (rate < Math.min(finestRate, 1 / pairs(people))) {
      throw new IllegalArgumentException(
          "%s: calibrate on %s, or search a gallery of that many people"
              .formatted(
                  equals(NONE)
                      ? "these settings have no threshold for a false-accept rate of "
                          + Require.plain(rate)
                      : "a false-accept rate of %s is finer than the calibration can support"
                          .formatted(Require.plain(rate)),
                  needs(rate)));
    }
  }

  private static double pairs(int count) {
    return count * (count - 1.0) / 2;
  }

  private static long countFor(double pairs) {
    return (long) Math.ceil((1 + Math.sqrt(1 + 8 * pairs)) / 2);
  }
}
