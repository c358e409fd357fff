package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.internal.cells.Cells;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a template holds.
 *
 * @param first the first stage's description: bit planes, an embedding, or principal components
 * @param cells the second stage's, if there is one
 * @param quality of the picture; unknown for a template of format version 1
 */
public record Features(Object first, @Nullable Cells cells, @Nullable Quality quality) {
  /** Whether both came from the same pixels. */
  public boolean samePicture(Features other) {
    return Objects.deepEquals(first, other.first)
        && (cells == null
            || (other.cells != null && Arrays.equals(cells.words(), other.cells.words())));
  }

  /** A hash that is equal for the same picture. */
  public int pictureHash() {
    return Arrays.deepHashCode(new Object[] {first});
  }
}
