package io.github.monogenic.mbc.internal.video;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.internal.cells.CellCoder;
import io.github.monogenic.mbc.internal.cells.CellProbe;
import io.github.monogenic.mbc.internal.cells.Cells;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Optional;

/**
 * A tracked face in one frame, aligned and assessed. It is valid only during that frame, whose
 * buffer the camera may fill again.
 */
final class View {
  private static final CellCoder CODER = new CellCoder();

  final Face face;
  final Quality quality;
  final Cells cells;

  private final CellProbe probe;

  private View(Face face) {
    this.face = face;
    quality = Quality.of(face);
    cells = CODER.code(face.render(Framing.STANDARD));
    probe = CellProbe.of(cells);
  }

  /** Empty for a face that is all one grey. */
  static Optional<View> of(Face face) {
    try {
      return Optional.of(new View(face));
    } catch (IllegalArgumentException flat) {
      return Optional.empty();
    }
  }

  /** Whether a refusal on it would be sound: it has no defect, other than of light. */
  boolean good() {
    return quality.defects().stream().allMatch(Defect::ofLight);
  }

  double score(Cells earlier) {
    return probe.score(earlier);
  }
}
