package io.github.monogenic.mbc.internal.bfld;

import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.algebra.SparseVector;

/** What a block is learned on: its counts, or their square roots. */
final class BlockFeatures {
  private static final float[] ROOTS = new float[256];

  static {
    for (int count = 0; count < ROOTS.length; count++) {
      ROOTS[count] = (float) Math.sqrt(count);
    }
  }

  private BlockFeatures() {}

  static SparseVector of(Histograms face, int block, boolean roots) {
    int[] bins = face.bins(block);
    float[] values = new float[bins.length];
    for (int i = 0; i < values.length; i++) {
      int count = face.count(block, i);
      values[i] = !roots ? count : count < ROOTS.length ? ROOTS[count] : (float) Math.sqrt(count);
    }
    return new SparseVector(bins, values);
  }
}
