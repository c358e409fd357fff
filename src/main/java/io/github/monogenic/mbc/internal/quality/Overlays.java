package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;
import static io.github.monogenic.mbc.internal.quality.Portrait.SIDE;

/** Measures of what faces lack and things laid over them have: blanks, hard and straight edges. */
final class Overlays {
  private static final int BLOCK = 4;

  /** Up to this grey, a shadow may be flat because the camera clipped it. */
  private static final int BLACK = 4;

  private Overlays() {}

  /** The share of the face that lies in blocks of 8x8 pixels of one grey, but black or white. */
  static double blank(Portrait portrait) {
    int blank = 0;
    int blocks = 0;
    for (int y = 4; y < HALF - 2 * BLOCK; y += 2) {
      for (int x = Region.INNER.left(); x <= Region.INNER.right() - BLOCK; x += 2) {
        blank += isBlank(portrait.greys, y * HALF + x) ? 1 : 0;
        blocks++;
      }
    }
    return (double) blank / blocks;
  }

  private static boolean isBlank(float[] greys, int corner) {
    float first = greys[corner];
    for (int i = BLOCK * BLOCK - 1; i > 0; i--) {
      if (Math.abs(greys[corner + i / BLOCK * HALF + i % BLOCK] - first) > 0.4f) {
        return false;
      }
    }
    return first > BLACK && first < Exposure.WHITE;
  }

  /** The largest share of any row or column along which a sharp edge runs. */
  static double straightEdge(Portrait portrait) {
    return Math.max(straightEdge(portrait.fine, 1, SIDE), straightEdge(portrait.fine, SIDE, 1));
  }

  private static double straightEdge(float[] tones, int across, int along) {
    int samples = SIDE / 3;
    int most = 0;
    for (int line = 2; line < SIDE - 3; line++) {
      int count = 0;
      for (int k = 0, i = line * across + along; k < samples; k++, i += 3 * along) {
        float step = Math.abs(tones[i + across] - tones[i]);
        float before = Math.abs(tones[i - across] - tones[i - 2 * across]);
        float after = Math.abs(tones[i + 3 * across] - tones[i + 2 * across]);
        count += Portrait.signBit(0.01f + 1.5f * (before + after) - step);
      }
      most = Math.max(most, count);
    }
    return (double) most / samples;
  }
}
