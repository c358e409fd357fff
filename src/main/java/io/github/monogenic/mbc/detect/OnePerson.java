package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.internal.cells.CellCoder;
import io.github.monogenic.mbc.internal.cells.CellProbe;
import io.github.monogenic.mbc.internal.cells.Cells;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Recognises several portraits of one person in a photo, as on a passport or a sheet of prints. */
final class OnePerson {
  /**
   * Above what two people have been seen to score, since a mistake here would enrol the wrong one.
   */
  private static final double LEAST_SCORE = 0.12;

  private static final CellCoder CODER = new CellCoder();

  private OnePerson() {}

  /** The face of the best quality, if every other is clearly the same person's. */
  static Optional<Face> best(List<Face> faces) {
    Face best = Collections.max(faces, Comparator.comparingInt(face -> Quality.of(face).score()));
    CellProbe probe = CellProbe.of(cells(best));
    return faces.stream()
            .allMatch(face -> face.equals(best) || probe.score(cells(face)) >= LEAST_SCORE)
        ? Optional.of(best)
        : Optional.empty();
  }

  private static Cells cells(Face face) {
    return CODER.code(face.render(Framing.STANDARD));
  }
}
