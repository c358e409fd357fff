package io.github.monogenic.mbc.internal;

/**
 * The inner loops. Every implementation gives the same bits: sums are of integers, or are taken in
 * one order.
 */
public interface Kernels {
  /** The vector kernels where the JVM has the module, else the plain ones. */
  Kernels FASTEST = new PlainKernels();

  /**
   * For each i from {@code from} up to {@code to}, sets bit b of {@code patterns[i]} where {@code
   * values[i + neighbours[b]] >= values[i]}.
   */
  void atLeastCentre(float[] values, int[] neighbours, int from, int to, byte[] patterns);
}
