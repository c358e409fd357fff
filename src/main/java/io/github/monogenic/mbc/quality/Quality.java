package io.github.monogenic.mbc.quality;

import static java.util.stream.Collectors.joining;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.internal.quality.Assessment;
import io.github.monogenic.mbc.internal.support.Require;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * How fit a picture of a face is to be a reference. Immutable and thread-safe.
 *
 * @param score from 0 to 100, higher for a better picture. {@link #of} gives 50 or more to a fit
 *     picture, and less to an unfit one
 * @param defects what makes the picture unfit, in the order of {@link Defect}'s constants
 */
public record Quality(int score, Set<Defect> defects) {
  /** Checks the score's range, and copies the defects. */
  public Quality {
    Require.inRange("score", score, 0, 100);
    Set<Defect> copy = EnumSet.noneOf(Defect.class);
    copy.addAll(defects);
    defects = Collections.unmodifiableSet(copy);
  }

  /**
   * Assesses a face. The same pixels always give the same quality.
   *
   * @throws IllegalArgumentException if the face is one flat grey
   */
  public static Quality of(Face face) {
    return Assessment.of(face, face.render(Framing.STANDARD));
  }

  /** Whether the picture has no defects. */
  public boolean fit() {
    return defects.isEmpty();
  }

  /** The advice for each defect, joined by semicolons; empty for a fit picture. */
  public String advice() {
    return defects.stream().map(Defect::advice).collect(joining("; "));
  }
}
