package io.github.monogenic.mbc.internal;

/** The kernels as plain loops. */
class PlainKernels implements Kernels {
  @Override
  public void atLeastCentre(float[] values, int[] neighbours, int from, int to, byte[] patterns) {
    for (int i = from; i < to; i++) {
      float centre = values[i];
      int less = 0;
      for (int bit = 0; bit < 8; bit++) {
        // The sign of the difference, since a branch here is a coin toss. Adding 0 clears -0.
        less |= Float.floatToRawIntBits(values[i + neighbours[bit]] - centre + 0f) >>> 31 << bit;
      }
      patterns[i] = (byte) ~less;
    }
  }
}
