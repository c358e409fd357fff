package io.github.monogenic.mbc.internal.decide;

/** The upper tail of Student's t distribution, to within about 1% at 4 or more degrees. */
final class StudentTail {
  private StudentTail() {}

  /** The value that is exceeded with a probability. */
  static double quantile(double probability, int degreesOfFreedom) {
    if (probability > 0.5) {
      return -quantile(1 - probability, degreesOfFreedom);
    }
    double z = normal(probability);
    // Peizer and Pratt's normal approximation to t, solved for t.
    double scaled = z / (degreesOfFreedom - 2.0 / 3 + 0.1 / degreesOfFreedom);
    return Math.sqrt(degreesOfFreedom * Math.expm1(scaled * scaled * (degreesOfFreedom - 5.0 / 6)));
  }

  /** Hastings' rational approximation, with an error below 0.003. */
  private static double normal(double probability) {
    double t = Math.sqrt(-2 * Math.log(probability));
    return t - (2.30753 + 0.27061 * t) / (1 + 0.99229 * t + 0.04481 * t * t);
  }
}
