package io.github.monogenic.mbc.internal.video;

import io.github.monogenic.mbc.internal.cells.Cells;
import io.github.monogenic.mbc.internal.decide.BuiltIn;
import io.github.monogenic.mbc.internal.decide.Cohort;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the person of one visit has looked like, by which they are known again. */
final class Appearance {
  /** To keep a name, a face must score as about one stranger in a thousand would. */
  private static final double SURELY = BuiltIn.SECOND_STAGE.threshold(0.001, 1, Cohort.NONE);

  /** Where no name is at stake, one in a hundred is enough. */
  private static final double PROBABLY = BuiltIn.SECOND_STAGE.threshold(0.01, 1, Cohort.NONE);

  private @Nullable Cells first;
  private @Nullable Cells latest;
  private @Nullable Cells named;
  private boolean seenWell;

  /** An unfit view says too little to take the place of a fit one. */
  void add(View view) {
    boolean fit = view.quality.fit();
    if (seenWell && !fit) {
      return;
    }
    if (first == null || (fit && !seenWell)) {
      first = view.cells;
    }
    latest = view.cells;
    seenWell = fit;
  }

  /**
   * Whether the pictures are good enough for a low score to mean that a view is of somebody else.
   */
  boolean canRuleOut(View view) {
    return seenWell && view.quality.fit();
  }

  /** Keeps the view that earned a name. */
  void namedBy(Cells view) {
    named = view;
  }

  /** Whether a view is probably of this person, who may have changed little by little. */
  boolean probably(View view) {
    return Stream.of(latest, first)
        .distinct()
        .anyMatch(seen -> seen != null && view.score(seen) > PROBABLY);
  }

  /**
   * Whether a view may carry on this visit. Little by little one face can turn into another, as
   * when somebody steps in front, so a name is kept only by resembling the view that earned it.
   */
  boolean continuedBy(View view) {
    return named == null ? probably(view) : view.score(named) > SURELY;
  }
}
