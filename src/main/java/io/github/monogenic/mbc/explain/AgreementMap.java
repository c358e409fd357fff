package io.github.monogenic.mbc.explain;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cells.Agreement;
import io.github.monogenic.mbc.internal.cells.CellCoder;
import io.github.monogenic.mbc.internal.cells.CellProbe;
import java.util.ArrayList;
import java.util.List;

/**
 * Where the second stage finds two faces alike. It cuts the reference into cells, and looks for
 * each in the probe. Immutable and thread-safe.
 *
 * @param probe the probe in the {@link Framing#STANDARD standard framing}, as it was compared
 * @param reference the reference in the same framing
 * @param mirrored whether the probe's mirror image matched better, and so is the one given here
 * @param cells the cells, row by row
 */
public record AgreementMap(
    GrayImage probe, GrayImage reference, boolean mirrored, List<Cell> cells) {
  /**
   * A part of the reference, and the part of the probe that is most like it.
   *
   * @param inReference where it lies in the reference
   * @param inProbe where it was found in the probe, which may reach past the edge
   * @param contribution what it adds to the untrained score: negative if it tells against a match.
   *     The score is the sum of these and a level for the whole pair
   */
  public record Cell(Box inReference, Box inProbe, double contribution) {}

  /** Copies the list. */
  public AgreementMap {
    cells = List.copyOf(cells);
  }

  /**
   * Compares two faces as {@code Mbc.defaults()} does, at about the cost of extracting both.
   *
   * @throws IllegalArgumentException if a face is one flat grey
   */
  public static AgreementMap of(Face probe, Face reference) {
    GrayImage first = probe.render(Framing.STANDARD);
    GrayImage second = reference.render(Framing.STANDARD);
    CellCoder coder = new CellCoder();
    Agreement agreement = CellProbe.of(coder.code(first)).explain(coder.code(second));
    int width = second.width() / agreement.columns();
    int height = second.height() / agreement.rows();
    List<Cell> cells = new ArrayList<>();
    for (Agreement.Cell cell : agreement.cells()) {
      int x = cells.size() % agreement.columns() * width;
      int y = cells.size() / agreement.columns() * height;
      cells.add(
          new Cell(
              new Box(x, y, width, height),
              new Box(x + cell.dx(), y + cell.dy(), width, height),
              cell.contribution()));
    }
    return new AgreementMap(
        agreement.mirrored() ? first.mirrored() : first, second, agreement.mirrored(), cells);
  }
}
