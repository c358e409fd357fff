package io.github.monogenic.mbc.internal.kernels;

/**
 * Picks the kernels. Until the JIT has compiled it, the Vector API is far slower than plain loops,
 * and costs about half a second to get there. So a program that sees only a few faces never starts
 * it. The results are the same either way.
 */
final class KernelChoice {
  private static final Kernels PLAIN = new PlainKernels();
  private static final int PLAIN_CALLS = 450;

  /** Unguarded: a lost count only delays the change by a call. */
  private static int calls;

  private KernelChoice() {}

  static Kernels next() {
    if (calls < PLAIN_CALLS) {
      calls++;
      return PLAIN;
    }
    return Warm.KERNELS;
  }

  /** The vector kernels where the JVM has their module, loaded on first use. */
  static final class Warm {
    static final Kernels KERNELS = Vectors.load(Kernels.class, "VectorKernels").orElse(PLAIN);

    private Warm() {}
  }
}
