package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.internal.Require;

/**
 * How a code map is divided: into blocks, which BFLD learns one at a time, and each block into
 * regions, which get a histogram each. Of n rows of regions on a map of height h, row y is in
 * floor(y n / h); columns alike. An immutable value, with each number from 1 to 32.
 *
 * @param blockRows the rows of blocks
 * @param blockColumns the columns of blocks
 * @param regionRows the rows of regions in a block
 * @param regionColumns the columns of regions in a block
 */
public record Grid(int blockRows, int blockColumns, int regionRows, int regionColumns) {
  /** Checks the ranges. */
  public Grid {
    Require.inRange("block-rows", blockRows, 1, 32);
    Require.inRange("block-columns", blockColumns, 1, 32);
    Require.inRange("region-rows", regionRows, 1, 32);
    Require.inRange("region-columns", regionColumns, 1, 32);
  }

  /** The rows of regions over the whole map. */
  public int rows() {
    return blockRows * regionRows;
  }

  /** The columns of regions over the whole map. */
  public int columns() {
    return blockColumns * regionColumns;
  }
}
