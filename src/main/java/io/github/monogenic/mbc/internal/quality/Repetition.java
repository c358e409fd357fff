package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;
import static io.github.monogenic.mbc.internal.quality.Portrait.curvature;

/**
 * How well a portrait agrees with itself when it is shifted. A face hardly does, but a pattern does
 * at its period, and a line does along its length. The signs of the fine detail are compared, so
 * that a faint pattern counts wherever it is stronger than the skin's own texture.
 */
final class Repetition {
  /** The shifts' lengths, in half-size pixels. At shorter ones, brows and lips agree. */
  private static final int SHORTEST = 6;

  private static final int LONGEST = 13;

  /** Detail that is fainter than this, in tones, has no sign. */
  private static final float FAINTEST = 0.02f;

  /** The columns to each side of the middle that are compared; beyond them lies background. */
  private static final int REACH = 24;

  private final long[] signs = new long[2 * HALF];
  private final long[] counted = new long[2 * HALF];

  private Repetition(float[] tones) {
    for (int y = 2; y < HALF - 2; y++) {
      code(tones, y, 1, 2 * y);
      code(tones, y, HALF, 2 * y + 1);
    }
  }

  /** The most by which agreeing signs outnumber the others at any shift, as a share of all. */
  static double of(Portrait portrait) {
    Repetition repetition = new Repetition(portrait.tones);
    double most = 0;
    for (int dy = 0; dy <= LONGEST; dy++) {
      for (int dx = dy == 0 ? 0 : -LONGEST; dx <= LONGEST; dx++) {
        int square = dx * dx + dy * dy;
        if (square >= SHORTEST * SHORTEST && square <= LONGEST * LONGEST) {
          most = Math.max(most, repetition.agreement(dx, dy));
        }
      }
    }
    return most;
  }

  private void code(float[] tones, int y, int step, int row) {
    long negative = 0;
    long strong = 0;
    for (int x = HALF / 2 - REACH; x < HALF / 2 + REACH; x++) {
      int i = y * HALF + x;
      float fourthDifference = curvature(tones, i, 2 * step) - 4 * curvature(tones, i, step);
      negative |= (long) Portrait.signBit(fourthDifference) << x;
      strong |= (long) Portrait.signBit(FAINTEST - Math.abs(fourthDifference)) << x;
    }
    signs[row] = negative;
    counted[row] = strong;
  }

  private double agreement(int dx, int dy) {
    int sum = 0;
    // The rows leave 16 bits unused, so no shift rotates a column round onto another.
    for (int row = 4; row < signs.length - 4 - 2 * dy; row++) {
      long both = counted[row] & Long.rotateRight(counted[row + 2 * dy], dx);
      long differing = both & (signs[row] ^ Long.rotateRight(signs[row + 2 * dy], dx));
      sum += Long.bitCount(both) - 2 * Long.bitCount(differing);
    }
    return sum / (2.0 * (HALF - 4 - dy) * (2 * REACH - Math.abs(dx)));
  }
}
