package io.github.monogenic.mbc.internal.cells;

/**
 * Where each part of a square grid was found, row by row.
 *
 * @param support by how many bits the part and its neighbours agree there beyond half, less the
 *     shift's cost
 */
@SuppressWarnings("ArrayRecordComponent") // Made and read within one comparison.
record Shifts(int side, int[] dx, int[] dy, int[] support) {
  Shifts(int side) {
    this(side, new int[side * side], new int[side * side], new int[side * side]);
  }

  int totalSupport() {
    int total = 0;
    for (int part : support) {
      total += part;
    }
    return total;
  }
}
