package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;

/** A rectangle of a half-size plane, from its first column and row up to but not its last. */
record Region(int left, int top, int right, int bottom) {
  /** The eyes, nose and mouth in any framing, with little hair or background. */
  static final Region INNER = new Region(12, 12, 44, 48);

  /** Every region keeps this far from the edges, so that differences can be taken in it. */
  private static final int MARGIN = 2;

  Region {
    left = Math.max(MARGIN, left);
    top = Math.max(MARGIN, top);
    right = Math.min(HALF - MARGIN, right);
    bottom = Math.min(HALF - MARGIN, bottom);
  }

  /** The pixels within so many columns and rows of one. */
  static Region around(int x, int y, int across, int down) {
    return new Region(x - across, y - down, x + across + 1, y + down + 1);
  }

  int area() {
    return (right - left) * (bottom - top);
  }

  double mean(float[] plane) {
    float sum = 0;
    for (int y = top; y < bottom; y++) {
      for (int i = y * HALF + left; i < y * HALF + right; i++) {
        sum += plane[i];
      }
    }
    return sum / area();
  }

  /** The mean size of the second difference between pixels a step apart in the array. */
  double curvature(float[] plane, int step) {
    float sum = 0;
    for (int y = top; y < bottom; y++) {
      for (int i = y * HALF + left; i < y * HALF + right; i++) {
        sum += Math.abs(Portrait.curvature(plane, i, step));
      }
    }
    return sum / area();
  }

  /**
   * The mean depth of level lines: how much darker a pixel is than both of those three rows above
   * and below it. An edge has none.
   */
  double lineDepth(float[] plane) {
    float sum = 0;
    for (int y = Math.max(top, 3); y < Math.min(bottom, HALF - 3); y++) {
      for (int i = y * HALF + left; i < y * HALF + right; i++) {
        sum += Math.max(0, Math.min(plane[i - 3 * HALF], plane[i + 3 * HALF]) - plane[i]);
      }
    }
    return sum / area();
  }

  /** The histogram of a plane of greys. */
  Greys greys(float[] plane) {
    short[] counts = new short[256];
    for (int y = top; y < bottom; y++) {
      for (int i = y * HALF + left; i < y * HALF + right; i++) {
        counts[(int) (plane[i] + 0.5f)]++;
      }
    }
    return new Greys(counts, area());
  }
}
