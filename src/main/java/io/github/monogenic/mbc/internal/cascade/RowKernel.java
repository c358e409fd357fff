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
   * Raises each depth of 0 to the number of stages that its window passes, and leaves those of -1.
   * Depths are floats so that they share the features' vector masks.
   *
   * @param origin the index in the sums of the first window's top left corner
   * @param contrasts each window's standard deviation times its area
   */
  void classify(Classifier classifier, float[] sums, int origin, float[] contrasts, float[] depths);
}
