package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;
import static io.github.monogenic.mbc.internal.quality.Portrait.SIDE;

import java.util.Arrays;

/** Measures of what faces lack and things laid over them have: blanks, hard and straight edges. */
final class Overlays {
  private static final int BLOCK = 4;

  /** Up to this grey, a shadow may be flat because the camera clipped it. */
  private static final int BLACK = 4;

  /** The places along a row or column at which an edge is looked for. */
  private static final int SAMPLES = 37;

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
    return Math.max(
        straightEdge(portrait.fine, SIDE, 1, SIDE, 0.01f),
        straightEdge(portrait.fine, SIDE, SIDE, 1, 0.01f));
  }

  /** The same at half size, where an edge that is out of focus is sharp. */
  static double softStraightEdge(Portrait portrait) {
    return Math.max(
        straightEdge(portrait.tones, HALF, 1, HALF, 0.02f),
        straightEdge(portrait.tones, HALF, HALF, 1, 0.02f));
  }

  private static double straightEdge(float[] tones, int side, int across, int along, float least) {
    int[] counts = new int[side - 5];
    float[] steps = new float[side - 1];
    for (int sample = 0; sample < SAMPLES; sample++) {
      int i = (2 * sample + 1) * side / (2 * SAMPLES) * along;
      for (int line = 0; line < steps.length; line++, i += across) {
        steps[line] = Math.abs(tones[i + across] - tones[i]);
      }
      for (int line = 0; line < counts.length; line++) {
        float beside = steps[line] + steps[line + 4];
        counts[line] += Portrait.signBit(least + 1.5f * beside - steps[line + 2]);
      }
    }
    return (double) Arrays.stream(counts).max().orElseThrow() / SAMPLES;
  }
}
