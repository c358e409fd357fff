package io.github.monogenic.mbc.eval;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;

/**
 * A measured fraction, and how it varies. An immutable value.
 *
 * @param value from 0 to 1
 * @param deviation the sample standard deviation over the splits or folds; 0 if there is one
 */
public record Rate(double value, double deviation) {
  /** The mean of the rounds' values, and their deviation. NaN marks a round without one. */
  static Rate over(DoubleStream rounds) {
    double[] values = rounds.filter(value -> !Double.isNaN(value)).toArray();
    double mean = Arrays.stream(values).average().orElse(Double.NaN);
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return new Rate(mean, values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : 0);
  }

  /** A rate that was chosen and not measured, in percent and with all its digits. */
  static String percent(double rate) {
    return BigDecimal.valueOf(rate).movePointRight(2).stripTrailingZeros().toPlainString() + "%";
  }

  /** In percent, such as {@code 98.2% ± 0.7}. */
  @Override
  public String toString() {
    String format = deviation > 0 ? "%.1f%% ± %.1f" : "%.1f%%";
    return String.format(Locale.ROOT, format, 100 * value, 100 * deviation);
  }
}
