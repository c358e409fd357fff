package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.quality.Defect.BLURRED;
import static io.github.monogenic.mbc.quality.Defect.COVERED;
import static io.github.monogenic.mbc.quality.Defect.EYES_HIDDEN;
import static io.github.monogenic.mbc.quality.Defect.LOW_CONTRAST;
import static io.github.monogenic.mbc.quality.Defect.MOUTH_HIDDEN;
import static io.github.monogenic.mbc.quality.Defect.NOISY;
import static io.github.monogenic.mbc.quality.Defect.NOT_A_FACE;
import static io.github.monogenic.mbc.quality.Defect.PATTERNED;
import static io.github.monogenic.mbc.quality.Defect.TOO_BRIGHT;
import static io.github.monogenic.mbc.quality.Defect.TOO_DARK;
import static io.github.monogenic.mbc.quality.Defect.TOO_SMALL;
import static io.github.monogenic.mbc.quality.Defect.TURNED;
import static io.github.monogenic.mbc.quality.Defect.UNEVEN_LIGHT;

import io.github.monogenic.mbc.quality.Defect;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Tells causes from their effects. One fault fails several measures: a dark face also has little
 * contrast, and no eyes to be seen. Only the cause is worth telling a person.
 */
final class Causes {
  private record Rule(Defect cause, List<Defect> effects) {
    Rule(Defect cause, Defect... effects) {
      this(cause, List.of(effects));
    }
  }

  /** In order: a defect that an earlier rule has explained explains nothing itself. */
  private static final List<Rule> RULES =
      List.of(
          new Rule(TOO_SMALL, BLURRED, EYES_HIDDEN, MOUTH_HIDDEN, PATTERNED),
          new Rule(TURNED, UNEVEN_LIGHT, EYES_HIDDEN, MOUTH_HIDDEN, NOT_A_FACE),
          new Rule(
              TOO_DARK,
              LOW_CONTRAST,
              UNEVEN_LIGHT,
              EYES_HIDDEN,
              MOUTH_HIDDEN,
              COVERED,
              PATTERNED,
              NOISY,
              NOT_A_FACE),
          new Rule(
              TOO_BRIGHT,
              BLURRED,
              LOW_CONTRAST,
              UNEVEN_LIGHT,
              EYES_HIDDEN,
              MOUTH_HIDDEN,
              COVERED,
              PATTERNED),
          new Rule(COVERED, BLURRED, LOW_CONTRAST, UNEVEN_LIGHT),
          new Rule(LOW_CONTRAST, EYES_HIDDEN, MOUTH_HIDDEN, NOISY),
          new Rule(UNEVEN_LIGHT, BLURRED, EYES_HIDDEN, MOUTH_HIDDEN, PATTERNED, NOISY, NOT_A_FACE),
          new Rule(BLURRED, EYES_HIDDEN, MOUTH_HIDDEN, PATTERNED),
          new Rule(NOT_A_FACE, TOO_BRIGHT, EYES_HIDDEN, COVERED, PATTERNED, NOISY),
          new Rule(NOISY, MOUTH_HIDDEN, PATTERNED));

  private Causes() {}

  /** The defects that no other of them explains. */
  static Set<Defect> among(Set<Defect> defects) {
    Set<Defect> causes = EnumSet.copyOf(defects);
    for (Rule rule : RULES) {
      if (causes.contains(rule.cause)) {
        rule.effects.forEach(causes::remove);
      }
    }
    return causes;
  }
}
