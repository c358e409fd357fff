package io.github.monogenic.mbc.benchmarks.speed;

import java.util.Locale;

/**
 * A mean, and half the width of its 95% confidence interval.
 *
 * @param error NaN for what was measured once
 */
record Estimate(double value, double error) {
  /** The ratio of two independent estimates, whose relative errors add in squares. */
  Estimate over(Estimate other) {
    double ratio = value / other.value;
    return new Estimate(ratio, ratio * Math.hypot(error / value, other.error / other.value));
  }

  Estimate times(double factor) {
    return new Estimate(value * factor, error * factor);
  }

  /** Seconds, in a unit that suits them. */
  String asTime() {
    return value >= 1 ? this + " s" : value >= 1e-3 ? times(1e3) + " ms" : times(1e6) + " µs";
  }

  /** Three significant digits, and the error to the same place. */
  @Override
  public String toString() {
    int places = value > 0 ? Math.max(0, 2 - (int) Math.floor(Math.log10(value))) : 0;
    String number = "%." + places + "f";
    return String.format(
        Locale.ROOT, Double.isNaN(error) ? number : number + " ± " + number, value, error);
  }
}
