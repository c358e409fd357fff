package io.github.monogenic.mbc.internal.cells;

import java.util.Arrays;

/**
 * Where each part of a square grid was found, row by row.
 *
 * @param support by how many bits the part and its neighbours agree there beyond half, less the
 *     shift's cost
 */
@SuppressWarnings("ArrayRecordComponent") // Made and read within one comparison.
record Shifts(int side, short[] dx, short[] dy, int[] support) {
  Shifts(int side) {
    this(side, new short[side * side], new short[side * side], new int[side * side]);
  }

  void move(int part, int right, int down) {
    dx[part] = (short) (dx[part] + right);
    dy[part] = (short) (dy[part] + down);
  }

  /** Every part at the shift of one. */
  Shifts allLike(int part) {
    Shifts all = new Shifts(side);
    Arrays.fill(all.dx, dx[part]);
    Arrays.fill(all.dy, dy[part]);
    return all;
  }

  int totalSupport() {
    int total = 0;
    for (int part : support) {
      total += part;
    }
    return total;
  }
}
