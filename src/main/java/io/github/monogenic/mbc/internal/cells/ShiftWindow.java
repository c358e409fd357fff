package io.github.monogenic.mbc.internal.cells;

import io.github.monogenic.mbc.internal.kernels.Kernels;
import java.util.Arrays;

/**
 * The shifts that are tried for each part of a grid, numbered column by column, and the choice
 * among them. One part has too few bits to choose alone, so its eight neighbours vote too.
 */
final class ShiftWindow {
  /** A vote lies above the shift's number in an int, so that one maximum finds both. */
  static final int VOTE = 128;

  private final int side;
  private final int[] dx;
  private final int[] dy;
  private final int[] handicaps;
  private final ThreadLocal<int[]> tables;

  /** Shifts within a reach each way, in pixels, at a cost in bits for each pixel across. */
  ShiftWindow(int side, int reachX, int stepX, int reachY, int stepY, double cost) {
    int rows = 2 * reachY / stepY + 1;
    int count = (2 * reachX / stepX + 1) * rows;
    int room = (count + Kernels.VOTE_RUN - 1) / Kernels.VOTE_RUN * Kernels.VOTE_RUN;
    this.side = side;
    this.dx = new int[count];
    this.dy = new int[count];
    this.handicaps = new int[room];
    this.tables = ThreadLocal.withInitial(() -> new int[(side + 3) * (side + 2) * room]);
    Arrays.fill(handicaps, Integer.MIN_VALUE / 2);
    for (int shift = 0; shift < count; shift++) {
      dx[shift] = shift / rows * stepX - reachX;
      dy[shift] = shift % rows * stepY - reachY;
      double length = Math.sqrt(dx[shift] * dx[shift] + 2.25 * dy[shift] * dy[shift]);
      handicaps[shift] = shift - VOTE * (int) (cost * length);
    }
  }

  /** This thread's table of votes, in which every part's must be written before a choice. */
  int[] table() {
    return tables.get();
  }

  /** Where a part's votes start in the table. */
  int start(int column, int row) {
    return ((row + 1) * (side + 2) + column + 1) * handicaps.length;
  }

  void abstain(int[] table, int start) {
    Arrays.fill(table, start, start + dx.length, 0);
  }

  /** Moves each part by the shift that it and its neighbours like best. */
  void choose(int[] table, Shifts shifts) {
    int[] best = shifts.support();
    Kernels.fastest().bestVotes(table, side, handicaps, best);
    for (int part = 0; part < best.length; part++) {
      int shift = best[part] & (VOTE - 1);
      shifts.move(part, dx[shift], dy[shift]);
      best[part] >>= Integer.numberOfTrailingZeros(VOTE);
    }
  }
}
