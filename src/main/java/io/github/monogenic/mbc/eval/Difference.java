package io.github.monogenic.mbc.eval;

import java.util.Locale;

/**
 * How one method's accuracy differs from another's on the same probes. An immutable value.
 *
 * @param value the first's accuracy less the second's, from -1 to 1
 * @param peopleAhead the people on whose probes the first was right more often
 * @param peopleBehind those on whose probes the second was
 * @param pValue the chance of so large a difference, either way, between equally good methods
 */
public record Difference(double value, int peopleAhead, int peopleBehind, double pValue) {
  /** Such as {@code +2.5 points (ahead on 20 people, behind on 6; p = 0.0031)}. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%+.1f points (ahead on %d people, behind on %d; p = %.2g)",
        100 * value,
        peopleAhead,
        peopleBehind,
        pValue);
  }
}
