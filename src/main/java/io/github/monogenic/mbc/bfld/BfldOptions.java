package io.github.monogenic.mbc.bfld;

import io.github.monogenic.mbc.internal.support.Require;

/**
 * How blocks are learned and weighed. An immutable value.
 *
 * @param dimensions the most discriminants a block keeps, 1 to 512. C people give at most C - 1
 * @param ridge the regularisation, as a share of the mean squared distance from the mean face
 * @param countRoots whether to learn on the square roots of the counts
 * @param sketch the length of a block's count sketch, which stands in for the discriminants that
 *     too few people could not give; 0 for none
 * @param taper the discriminants of the top row of blocks weigh 1 + taper and those of the bottom
 *     one 1 - taper, because mouths change more than eyes
 */
public record BfldOptions(
    int dimensions, double ridge, boolean countRoots, int sketch, double taper) {
  /** Checks the ranges. */
  public BfldOptions {
    Require.inRange("dimensions", dimensions, 1, 512);
    Require.inRange("ridge", ridge, 0.001, 100);
    Require.inRange("sketch", sketch, 0, 4096);
    Require.inRange("taper", taper, 0, 0.9);
  }
}
