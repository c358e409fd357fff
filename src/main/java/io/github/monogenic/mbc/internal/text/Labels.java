package io.github.monogenic.mbc.internal.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** The names by which people and files know the constants of an enum. */
public final class Labels {
  private Labels() {}

  /** SIGMA_RATIO as sigma-ratio. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constant with a label, in any letter case; else an error that lists the labels. */
  public static <E> E find(String kind, String label, E[] constants, Function<E, String> labels) {
    for (E constant : constants) {
      if (labels.apply(constant).equalsIgnoreCase(label)) {
        return constant;
      }
    }
    throw new IllegalArgumentException(
        "there is no %s '%s'; choose from %s"
            .formatted(
                kind, label, String.join(", ", Arrays.stream(constants).map(labels).toList())));
  }
}
