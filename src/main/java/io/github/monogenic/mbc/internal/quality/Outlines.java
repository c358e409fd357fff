package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;
import static io.github.monogenic.mbc.internal.quality.Portrait.SIDE;

/**
 * The hard outlines of a portrait: steps between two even tones, which run on for some way. A
 * face's own features are thin or soft, so within it these are the edges of something else.
 */
final class Outlines {
  /** The least step in tone. */
  private static final float STEP = 0.06f;

  /** A row of bits for each row of the half-size plane. */
  private final long[] outlines = new long[HALF];

  Outlines(Portrait portrait) {
    long[] steps = new long[HALF];
    float[] tones = portrait.fine;
    for (int line = 0; line < SIDE; line += 2) {
      for (int at = 4; at < SIDE - 4; at++) {
        if (isHard(tones, line * SIDE + at, 1)) {
          steps[line / 2] |= 1L << (at / 2);
        }
        if (isHard(tones, at * SIDE + line, SIDE)) {
          steps[at / 2] |= 1L << (line / 2);
        }
      }
    }
    for (int y = 2; y < HALF - 2; y++) {
      for (long rest = steps[y]; rest != 0; rest &= rest - 1) {
        long bit = Long.lowestOneBit(rest);
        long near = bit | bit << 1 | bit << 2 | bit >>> 1 | bit >>> 2;
        int neighbours = 0;
        for (int row = y - 2; row <= y + 2; row++) {
          neighbours += Long.bitCount(steps[row] & near);
        }
        outlines[y] |= neighbours >= 4 ? bit : 0;
      }
    }
  }

  private static boolean isHard(float[] tones, int i, int step) {
    float rise = Math.abs(tones[i + step] - tones[i - step]);
    if (rise < STEP) {
      return false;
    }
    float before = unevenness(tones, i, -step);
    float after = unevenness(tones, i, step);
    float allowed = before < 0.03f * rise || after < 0.03f * rise ? 0.5f : 0.25f;
    return before + after < allowed * rise;
  }

  private static float unevenness(float[] tones, int i, int step) {
    return Math.abs(tones[i + 2 * step] - tones[i + step])
        + Math.abs(tones[i + 4 * step] - tones[i + 2 * step]);
  }

  /** Their length in half-size pixels, the edge of the head included. */
  int length() {
    int length = 0;
    for (long row : outlines) {
      length += Long.bitCount(row);
    }
    return length;
  }

  /** Their length within the face, from the forehead to the lips. */
  int lengthWithin(Pose pose) {
    int length = 0;
    int top = Math.max(0, pose.level - 5 * pose.reach / 4);
    for (int y = top; y < 50; y++) {
      // The jaw narrows, and the background beside it must not count.
      int half = Math.min(20, 3 * pose.reach / 2) - Math.max(0, y - 38) / 2;
      long columns = ((1L << (2 * half)) - 1) << (pose.middle - half);
      length += Long.bitCount(outlines[y] & columns);
    }
    return length;
  }
}
