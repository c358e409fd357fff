package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;

import java.util.Arrays;

/**
 * Fine contrast in cells of 8x8 pixels, over the coarse contrast of the face's features. Skin lies
 * smooth between those features, while cloth and overprints leave no cell smooth.
 */
final class Texture {
  private static final int CELL = 4;
  private static final int COLUMNS = 10;
  private static final int ROWS = 12;
  private static final int PATCH_COLUMNS = 6;
  private static final int PATCH_ROWS = 3;

  private final float[] cells = new float[COLUMNS * ROWS];

  Texture(Portrait portrait) {
    float[] tones = portrait.tones;
    double features = Region.INNER.curvature(tones, 4 * HALF) + 1e-6;
    for (int cell = 0; cell < cells.length; cell++) {
      int left = (2 + cell % COLUMNS) * CELL;
      int top = (1 + cell / COLUMNS) * CELL;
      Region region = new Region(left, top, left + CELL, top + CELL);
      cells[cell] =
          (float) ((region.curvature(tones, 1) + region.curvature(tones, HALF)) / features);
    }
  }

  /** The texture that all but the smoothest 15% of the face has. */
  double overall() {
    float[] sorted = cells.clone();
    Arrays.sort(sorted);
    return sorted[sorted.length * 15 / 100];
  }

  /** The most texture that every cell of a patch has, for patches as large as a mask. */
  double densestPatch() {
    float most = 0;
    for (int top = 0; top <= ROWS - PATCH_ROWS; top++) {
      for (int left = 0; left <= COLUMNS - PATCH_COLUMNS; left++) {
        float least = Float.MAX_VALUE;
        for (int i = 0; i < PATCH_COLUMNS * PATCH_ROWS && least > most; i++) {
          least =
              Math.min(
                  least, cells[(top + i / PATCH_COLUMNS) * COLUMNS + left + i % PATCH_COLUMNS]);
        }
        most = Math.max(most, least);
      }
    }
    return most;
  }
}
