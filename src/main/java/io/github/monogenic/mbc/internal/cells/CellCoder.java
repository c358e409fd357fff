package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.PIXELS;
import static io.github.monogenic.mbc.internal.cells.Cells.PLANE;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.MonogenicFilter;
import io.github.monogenic.mbc.core.MonogenicMaps;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;

/** Makes the cells of a face in the standard framing. Immutable and thread-safe. */
public final class CellCoder {
  private static final int[] DIRECTIONS = {1, 128, 129, 127};

  private final Preprocessing preprocessing = new Preprocessing(true, 8);
  private final MonogenicFilter filter =
      preprocessing.filter(new FilterBank(2, 6.8, 1.7, 0.64), PIXELS, PIXELS);

  /** The face's cells. */
  public Cells code(GrayImage face) {
    List<MonogenicMaps> scales = filter.apply(preprocessing.apply(face));
    long[] words = new long[Cells.WORDS];
    for (int plane = 0; plane < 16; plane++) {
      float[] f = scales.get(plane / 8).f();
      int d = DIRECTIONS[plane / 2 % 4] * (1 + plane / 8);
      for (int y = 0; y < PIXELS; y++) {
        for (int x = 0; x < PIXELS / 2; x++) {
          int at = (y + 8) * 128 + 2 * x + 8;
          float value =
              plane % 2 == 0
                  ? f[at + 2 * d] - f[at - 2 * d] - 2 * (f[at + d] - f[at - d])
                  : f[at + 2 * d] + f[at - 2 * d] - 4 * (f[at + d] + f[at - d]) + 6 * f[at];
          long bit = 1L << (x % 4 * 16 + plane);
          words[y * SIDE + x / 4] |= value > 0 ? bit : 0;
          words[PLANE + y * SIDE + x / 4] |= Math.abs(value) > 0.01 ? bit : 0;
        }
      }
    }
    return new Cells(words);
  }
}
