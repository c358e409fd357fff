package io.github.monogenic.mbc.internal.cells;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Component;
import io.github.monogenic.mbc.coding.Grid;
import io.github.monogenic.mbc.coding.MonogenicCoder;
import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;
import java.util.Map;

/** Codes a face in the standard framing for both stages. Immutable and thread-safe. */
public final class TwoStageCoder {
  /**
   * A face's codes.
   *
   * @param maps the first stage's, at every second pixel
   * @param cells the second stage's
   */
  public record Codes(List<CodeMap> maps, Cells cells) {}

  private final CellCoder cells = new CellCoder();
  private final MonogenicCoder coder;

  private TwoStageCoder(FilterBank bank, Map<Component, Double> weights) {
    coder = new MonogenicCoder(112, 112, new Preprocessing(true, 8), bank, weights);
  }

  /** With the few codes that an untrained search needs to find candidates. */
  public static TwoStageCoder small() {
    return new TwoStageCoder(
        new FilterBank(2, 6.8, 1.7, 0.64),
        Map.of(Component.AMPLITUDE, 0.5, Component.ORIENTATION, 0.5));
  }

  /** With MBC-A, MBC-P and MBC-O, for BFLD. */
  public static TwoStageCoder full() {
    return new TwoStageCoder(
        new FilterBank(3, 4, 1.7, 0.64),
        Map.of(Component.AMPLITUDE, 0.45, Component.PHASE, 0.275, Component.ORIENTATION, 0.275));
  }

  /** The groups of the first stage's maps. */
  public List<Channel> channels() {
    return coder.channels();
  }

  /** The regions in which to count those maps' codes. */
  public Grid grid() {
    return new Grid(3, 2, 4, 2, 2);
  }

  /** The codes of a face. */
  public Codes code(GrayImage face) {
    return new Codes(
        coder.code(face).stream()
            .map(map -> CodeMap.of(56, 56, map.bits(), (x, y) -> map.at(2 * x, 2 * y)))
            .toList(),
        cells.code(face));
  }
}
