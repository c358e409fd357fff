package io.github.monogenic.mbc.internal.quality;

import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;

/**
 * The planes on which a rendered face is measured. They are its thread's scratch, and last until
 * that thread makes another portrait.
 *
 * <p>A tone is the square root of a grey over the face's own {@link #level}. So a contrast in tones
 * is the same for dark skin as for light, and at any exposure.
 */
final class Portrait {
  static final int SIDE = Framing.STANDARD.width();
  static final int HALF = SIDE / 2;

  private static final ThreadLocal<float[][]> SCRATCH =
      ThreadLocal.withInitial(
          () ->
              new float[][] {
                new float[SIDE * SIDE], new float[HALF * HALF], new float[HALF * HALF]
              });

  /** Tones at full size. */
  final float[] fine;

  /** Greys at half size, from 0 to 255. */
  final float[] greys;

  /** Tones at half size. */
  final float[] tones;

  /** The greys of the inner face. */
  final Greys inner;

  /** The grey of lit skin: the inner face's upper quartile, and at least 1. */
  final int level;

  Portrait(GrayImage rendered) {
    float[][] scratch = SCRATCH.get();
    fine = scratch[0];
    greys = scratch[1];
    tones = scratch[2];
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        float grey = rendered.at(x, y);
        fine[y * SIDE + x] = grey < 0 ? 0 : grey > 255 ? 255 : grey;
      }
    }
    for (int y = 0; y < HALF; y++) {
      for (int x = 0; x < HALF; x++) {
        int i = 2 * (y * SIDE + x);
        greys[y * HALF + x] = 0.25f * (fine[i] + fine[i + 1] + fine[i + SIDE] + fine[i + SIDE + 1]);
      }
    }
    inner = Region.INNER.greys(greys);
    level = Math.max(1, inner.quantile(0.75));
    System.arraycopy(greys, 0, tones, 0, tones.length);
    toTones(tones);
    toTones(fine);
  }

  /** The second difference at a place in a plane, between pixels a step apart in its array. */
  static float curvature(float[] plane, int at, int step) {
    return plane[at - step] + plane[at + step] - 2 * plane[at];
  }

  /** 1 for a negative value and 0 for another, without a branch that noise would mispredict. */
  static int signBit(float value) {
    return Float.floatToRawIntBits(value) >>> 31;
  }

  private void toTones(float[] plane) {
    float scale = 1f / level;
    for (int i = 0; i < plane.length; i++) {
      plane[i] = (float) Math.sqrt(plane[i] * scale);
    }
  }
}
