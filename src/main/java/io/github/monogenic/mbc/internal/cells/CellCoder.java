package io.github.monogenic.mbc.internal.cells;

import io.github.monogenic.mbc.image.GrayImage;

/** Makes the cells of a face in the standard framing. Immutable and thread-safe. */
public final class CellCoder {
  /**
   * The face's cells.
   *
   * @throws IllegalArgumentException if it is not 112 pixels a side
   */
  public Cells code(GrayImage face) {
    long[] words = new long[Cells.WORDS];
    Planes.write(face, words);
    Repeats.discount(words);
    Cells cells = new Cells(words);
    Aligner mirror = Aligner.mirroredBriefly(cells);
    CellCounts symmetry = mirror.compare(cells, mirror.findBlocks(cells), CellProbe.SEARCHES);
    Cells.putSymmetry(words, symmetry.total());
    return cells;
  }
}
