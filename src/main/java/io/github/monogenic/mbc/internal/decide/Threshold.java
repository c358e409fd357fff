package io.github.monogenic.mbc.internal.decide;

/** The score that a match must exceed, which falls as the false-accept rate rises. */
@FunctionalInterface
interface Threshold {
  double at(double falseAcceptRate);

  /** The stricter of two at every rate. */
  default Threshold and(Threshold other) {
    return rate -> Math.max(at(rate), other.at(rate));
  }

  /**
   * The rate whose threshold a score is, from about 1e-12 to 0.999: by bisection on the log of its
   * odds.
   */
  default double chanceOf(double score) {
    double low = -28;
    double high = 7;
    while (high - low > 1e-4) {
      double middle = (low + high) / 2;
      if (score > at(1 / (1 + Math.exp(-middle)))) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return 1 / (1 + Math.exp(-high));
  }
}
