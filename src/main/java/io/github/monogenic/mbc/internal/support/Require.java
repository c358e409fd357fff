package io.github.monogenic.mbc.internal.support;

import java.math.BigDecimal;

/** Argument checks whose messages name the value. */
public final class Require {
  private Require() {}

  /** Refuses a value outside a closed range, and NaN. */
  public static void inRange(String name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          name + " must be from " + plain(min) + " to " + plain(max) + ", not " + plain(value));
    }
  }

  /** A number as people write it: 3 and 0.0001, not 3.0 and 1.0E-4. */
  public static String plain(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
