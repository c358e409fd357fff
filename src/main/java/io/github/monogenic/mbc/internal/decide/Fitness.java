package io.github.monogenic.mbc.internal.decide;

import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the quality of two pictures allows. An unknown quality is that of a template of format
 * version 1.
 */
final class Fitness {
  private Fitness() {}

  /**
   * Whether their score can be believed. Two spoilt pictures may owe it to the fault that they
   * share, but nobody's mask resembles an unmasked face, so one fit picture is enough.
   */
  static boolean comparable(@Nullable Quality a, @Nullable Quality b) {
    return isFit(a) || isFit(b) || (a == null && b == null);
  }

  /**
   * Whether a fault other than bad light, which the method is made for, may explain a low score.
   */
  static boolean hidesLikeness(@Nullable Quality picture) {
    return picture != null && !picture.defects().stream().allMatch(Defect::ofLight);
  }

  static Set<Defect> defects(@Nullable Quality a, @Nullable Quality b) {
    return Stream.of(a, b)
        .filter(Objects::nonNull)
        .flatMap(quality -> quality.defects().stream())
        .collect(Collectors.toSet());
  }

  private static boolean isFit(@Nullable Quality picture) {
    return picture != null && picture.fit();
  }
}
