package io.github.monogenic.mbc.internal.pixels;

/**
 * The Catmull-Rom filter (Keys 1981, a = -1/2) for output pixels that are a step apart in their
 * source. A step over 1 stretches it, so that it also removes the detail that would alias.
 */
final class Cubic {
  private final double stretch;
  private final int taps;

  Cubic(double step) {
    stretch = Math.max(1, step);
    taps = 4 * (int) Math.ceil(stretch);
  }

  /** How many source pixels make one output pixel: a multiple of 4, so that loops can unroll. */
  int taps() {
    return taps;
  }

  /** The first of the source pixels that make the output at a position. */
  int first(double position) {
    return (int) Math.floor(position) + 1 - taps / 2;
  }

  /** Writes those pixels' weights, which sum to 1. */
  void weigh(double position, float[] weights, int offset) {
    double distance = first(position) - position;
    double shrink = 1 / stretch;
    double total = 0;
    for (int k = 0; k < taps; k++) {
      weights[offset + k] = (float) kernel(Math.abs(distance + k) * shrink);
      total += weights[offset + k];
    }
    float scale = (float) (1 / total);
    for (int k = 0; k < taps; k++) {
      weights[offset + k] *= scale;
    }
  }

  private static double kernel(double t) {
    if (t < 1) {
      return (1.5 * t - 2.5) * t * t + 1;
    }
    return t < 2 ? ((2.5 - 0.5 * t) * t - 4) * t + 2 : 0;
  }
}
