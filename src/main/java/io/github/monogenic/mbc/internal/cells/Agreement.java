package io.github.monogenic.mbc.internal.cells;

import java.util.List;

/**
 * Where two faces agree.
 *
 * @param columns the columns of cells, which tile the reference
 * @param rows the rows of cells
 * @param cells the cells, row by row
 * @param mirrored whether the probe's mirror image matched better than the probe
 */
public record Agreement(int columns, int rows, List<Cell> cells, boolean mirrored) {
  /**
   * A cell of the reference, and where it was found in the probe, or in its mirror image.
   *
   * @param contribution its evidence that the faces are one person's, negative if against
   * @param dx how many pixels further right it was found
   * @param dy how many pixels further down
   */
  public record Cell(double contribution, int dx, int dy) {}

  /** Copies the list. */
  public Agreement {
    cells = List.copyOf(cells);
  }
}
