package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.internal.kernels.Vectors;

/** Runs a cascade on a row of windows. Every implementation gives the same bits. */
interface RowKernel {
  /** The most windows that a kernel takes at once. Rows are padded to a multiple of it. */
  int LANES = 8;

  /** The vector kernel where the JVM has the module, else the plain one. */
  RowKernel FASTEST =
      Vectors.load(RowKernel.class, "VectorRowKernel").orElseGet(PlainRowKernel::new);

  /**
   * Replaces each margin of 0 by its window's total margin over the criterion's stages. A window
   * that fails gets minus the number of stages that it did not pass. Negative margins are left.
   *
   * @param origin the index in the sums of the first window's top left corner
   * @param contrasts each window's standard deviation times its area
   */
  void classify(
      Classifier classifier,
      Criterion criterion,
      float[] sums,
      int origin,
      float[] contrasts,
      float[] margins);
}
