package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.internal.support.Require;

/**
 * How a code map is divided: into blocks, which BFLD learns one at a time, and each block into
 * regions, which get a histogram each. Of n rows of regions on a map of height h, row y is in
 * floor(y n / h); columns alike. An immutable value, with each count from 1 to 32.
 *
 * @param blockRows the rows of blocks
 * @param blockColumns the columns of blocks
 * @param regionRows the rows of regions in a block
 * @param regionColumns the columns of regions in a block
 * @param overlap how many pixels a region reaches into those to its left and right, 0 to 64
 */
public record Grid(
    int blockRows, int blockColumns, int regionRows, int regionColumns, int overlap) {
  /** Checks the ranges. */
  public Grid {
    Require.inRange("block-rows", blockRows, 1, 32);
    Require.inRange("block-columns", blockColumns, 1, 32);
    Require.inRange("region-rows", regionRows, 1, 32);
    Require.inRange("region-columns", regionColumns, 1, 32);
    Require.inRange("overlap", overlap, 0, 64);
  }

  /** The rows of regions over the whole map. */
  public int rows() {
    return blockRows * regionRows;
  }

  /** The columns of regions over the whole map. */
  public int columns() {
    return blockColumns * regionColumns;
  }

  /** Refuses a code map that would leave a region without a pixel. */
  void requireRoom(int width, int height) {
    if (width < columns() || height < rows()) {
      throw new IllegalArgumentException(
          "a %dx%d code map is too small for %d columns and %d rows of regions"
              .formatted(width, height, columns(), rows()));
    }
  }

  /** The first pixel row of a row of regions, which is also where the row before ends. */
  int top(int row, int height) {
    return boundary(row, rows(), height);
  }

  int left(int column, int width) {
    return Math.max(0, boundary(column, columns(), width) - overlap);
  }

  int right(int column, int width) {
    return Math.min(width, boundary(column + 1, columns(), width) + overlap);
  }

  private static int boundary(int part, int parts, int pixels) {
    return (part * pixels + parts - 1) / parts;
  }
}
