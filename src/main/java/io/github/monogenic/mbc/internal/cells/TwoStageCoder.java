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
   * @param maps the first stage's, of the face at half its size
   * @param cells the second stage's
   */
  public record Codes(List<CodeMap> maps, Cells cells) {}

  private static final int HALF = Cells.PIXELS / 2;

  private final CellCoder cells = new CellCoder();
  private final MonogenicCoder coder;
  private final Grid grid;

  private TwoStageCoder(FilterBank bank, Map<Component, Double> weights, Grid grid) {
    this.coder =
        new MonogenicCoder(HALF, HALF, new Preprocessing(true, 4), bank, weights).radii(2, 2);
    this.grid = grid;
  }

  /** With MBC-A and MBC-O at two scales: what an untrained search needs to find candidates. */
  public static TwoStageCoder small() {
    return new TwoStageCoder(
        new FilterBank(2, 4.5, 1.7, 0.64),
        Map.of(Component.AMPLITUDE, 0.5, Component.ORIENTATION, 0.5),
        new Grid(3, 2, 3, 2, 2));
  }

  /** With MBC-A, MBC-P and MBC-O at three scales, for BFLD. */
  public static TwoStageCoder full() {
    return new TwoStageCoder(
        new FilterBank(3, 2.8, 1.6, 0.64),
        Map.of(Component.AMPLITUDE, 0.45, Component.PHASE, 0.275, Component.ORIENTATION, 0.275),
        new Grid(3, 2, 4, 2, 2));
  }

  /** The groups of the first stage's maps. */
  public List<Channel> channels() {
    return coder.channels();
  }

  /** The regions in which to count those maps' codes. */
  public Grid grid() {
    return grid;
  }

  /**
   * The codes of a face.
   *
   * @throws IllegalArgumentException if it is not 112 pixels a side, or is flat at half that size
   */
  public Codes code(GrayImage face) {
    Cells second = cells.code(face);
    return new Codes(coder.code(halve(face)), second);
  }

  /** The means of 2x2 pixels, whose transform takes a quarter of the time. */
  private static GrayImage halve(GrayImage face) {
    float[] half = new float[HALF * HALF];
    for (int y = 0; y < HALF; y++) {
      for (int x = 0; x < HALF; x++) {
        float upper = face.at(2 * x, 2 * y) / 4 + face.at(2 * x + 1, 2 * y) / 4;
        float lower = face.at(2 * x, 2 * y + 1) / 4 + face.at(2 * x + 1, 2 * y + 1) / 4;
        half[y * HALF + x] = upper + lower;
      }
    }
    return GrayImage.of(HALF, HALF, half);
  }
}
