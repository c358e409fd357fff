package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;
import static io.github.monogenic.mbc.internal.quality.Portrait.SIDE;
import static io.github.monogenic.mbc.internal.quality.Portrait.curvature;
import static io.github.monogenic.mbc.internal.quality.Region.INNER;

import java.util.Arrays;

/** Measures of fine detail: too little is blur, and too much in smooth skin is noise. */
final class Detail {
  private static final int[] DIRECTIONS = {1, HALF, HALF + 1, HALF - 1};
  private static final int CELL = 8;
  private static final int CELLS = 10;

  private Detail() {}

  /**
   * Contrast at a wavelength of about 5 pixels over that at about 9. It is taken in four
   * directions, and the weakest counts for half, since motion blurs only one.
   */
  static double sharpness(Portrait portrait) {
    double sum = 0;
    double least = Double.MAX_VALUE;
    for (int step : DIRECTIONS) {
      double ratio = sharpness(portrait.tones, step);
      sum += ratio;
      least = Math.min(least, ratio);
    }
    return (least + sum / DIRECTIONS.length) / 2;
  }

  private static double sharpness(float[] tones, int step) {
    float fine = 0;
    float coarse = Float.MIN_NORMAL;
    for (int y = INNER.top(); y < INNER.bottom(); y++) {
      for (int i = y * HALF + INNER.left(); i < y * HALF + INNER.right(); i++) {
        float wide = curvature(tones, i, 2 * step);
        float fourthDifference = wide - 4 * curvature(tones, i, step);
        fine += fourthDifference * fourthDifference;
        coarse += wide * wide;
      }
    }
    return Math.sqrt(fine / coarse);
  }

  /** The contrast across the face over that down it. A sideways movement wipes out the first. */
  static double steadiness(Portrait portrait) {
    return INNER.curvature(portrait.tones, 1)
        / (INNER.curvature(portrait.tones, HALF) + Float.MIN_NORMAL);
  }

  /** The finest contrast in the smoothest tenth of the face, over the contrast of its features. */
  static double noise(Portrait portrait) {
    float[] cells = new float[CELLS * CELLS];
    int margin = (SIDE - CELLS * CELL) / 2;
    for (int y = 0; y < CELLS * CELL; y += 2) {
      for (int cell = 0; cell < CELLS; cell++) {
        int first = (margin + y) * SIDE + margin + cell * CELL;
        float sum = 0;
        for (int i = first; i < first + CELL; i++) {
          sum += Math.abs(curvature(portrait.fine, i, 1) + curvature(portrait.fine, i, SIDE));
        }
        cells[y / CELL * CELLS + cell] += sum;
      }
    }
    Arrays.sort(cells);
    double grain = cells[cells.length / 10] / (CELL * CELL / 2.0);
    return grain / (INNER.curvature(portrait.tones, 2 * HALF) + Float.MIN_NORMAL);
  }
}
