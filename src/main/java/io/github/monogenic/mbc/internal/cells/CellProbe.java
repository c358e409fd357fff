package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.PIXELS;
import static io.github.monogenic.mbc.internal.cells.Cells.PLANE;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.ArrayList;
import java.util.List;

/** A face, ready to be compared with references cell by cell. For one thread. */
public final class CellProbe {
  private static final int STRIDE = PIXELS / 2 + 12;

  private final Cells probe;
  private final long[] signs = new long[STRIDE * (PIXELS + 12)];
  private final long[] counted = new long[signs.length];

  private CellProbe(Cells probe) {
    this.probe = probe;
    for (int y = 0; y < PIXELS; y++) {
      for (int x = 0; x < PIXELS / 2; x++) {
        for (int i = 0; i < 4; i++) {
          int from = y * SIDE + x / 4;
          int to = (y + 6) * STRIDE + x + 6 - i;
          signs[to] |= (probe.words[from] >>> x % 4 * 16 & 0xFFFF) << 16 * i;
          counted[to] |= (probe.words[PLANE + from] >>> x % 4 * 16 & 0xFFFF) << 16 * i;
        }
      }
    }
  }

  /** Prepares a probe. */
  public static CellProbe of(Cells probe) {
    return new CellProbe(probe);
  }

  /** How alike the faces are: higher is more alike, and 1 is for equal cells. */
  public double score(Cells reference) {
    if (probe.equals(reference)) {
      return 1;
    }
    return explain(reference).cells().stream().mapToDouble(Agreement.Cell::contribution).sum();
  }

  /** An approximation of the score, good for choosing which references to score. */
  public double estimate(Cells reference) {
    return score(reference);
  }

  /** What the score is made of. */
  public Agreement explain(Cells reference) {
    int[][] bits = new int[169][];
    for (int shift = 0; shift < 169; shift++) {
      bits[shift] = agreements(reference.words, shift % 13, shift / 13);
    }
    List<Agreement.Cell> cells = new ArrayList<>();
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
      int at = (cell / SIDE + 1) * 16 + cell % SIDE + 1;
      double most = Double.NEGATIVE_INFINITY;
      int best = 0;
      for (int shift = 0; shift < 169; shift++) {
        int dx = shift % 13 - 6;
        int dy = shift / 13 - 6;
        double sum = -12 * Math.sqrt(dx * dx + dy * dy);
        for (int row = at - 16; row <= at + 16; row += 16) {
          sum += bits[shift][row - 1] + bits[shift][row] + bits[shift][row + 1];
        }
        if (sum > most) {
          most = sum;
          best = shift;
        }
      }
      double contribution = (bits[best][at] / 256.0 - 0.2) * 0.7 / (SIDE * SIDE);
      cells.add(new Agreement.Cell(contribution, 2 * (best % 13 - 6), best / 13 - 6));
    }
    return new Agreement(SIDE, SIDE, cells, false);
  }

  private int[] agreements(long[] words, int dx, int dy) {
    int[] bits = new int[256];
    for (int y = 0; y < PIXELS; y += 2) {
      for (int x = 0; x < SIDE; x++) {
        int at = (y + dy) * STRIDE + 4 * x + dx;
        long both = words[PLANE + y * SIDE + x] & counted[at];
        long differing = both & (words[y * SIDE + x] ^ signs[at]);
        bits[(y / 8 + 1) * 16 + x + 1] += Long.bitCount(both) - 2 * Long.bitCount(differing);
      }
    }
    return bits;
  }
}
