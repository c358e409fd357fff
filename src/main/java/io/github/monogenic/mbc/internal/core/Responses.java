package io.github.monogenic.mbc.internal.core;

/**
 * The band-passed image and its Riesz transforms at one scale, row by row.
 *
 * @param unit the grey levels in a response of 1, which keeps their squares from overflowing
 */
@SuppressWarnings("ArrayRecordComponent") // The point is to copy nothing.
public record Responses(int width, int height, float unit, float[] f, float[] fx, float[] fy) {
  /** A copy without so many pixels at each side. */
  public Responses inset(int margin) {
    return new Responses(
        width - 2 * margin,
        height - 2 * margin,
        unit,
        inset(f, margin),
        inset(fx, margin),
        inset(fy, margin));
  }

  private float[] inset(float[] values, int margin) {
    int columns = width - 2 * margin;
    float[] inner = new float[columns * (height - 2 * margin)];
    for (int y = margin; y < height - margin; y++) {
      System.arraycopy(values, y * width + margin, inner, (y - margin) * columns, columns);
    }
    return inner;
  }

  /** One of the three responses in grey levels, as a new array. */
  public float[] inGreyLevels(float[] response) {
    float[] levels = new float[response.length];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = unit * response[i];
    }
    return levels;
  }

  /** The squared amplitude, in an array that this thread's next call reuses. */
  public float[] energy() {
    float[] energy = Scratch.ENERGY.floats(f.length);
    for (int i = 0; i < energy.length; i++) {
      energy[i] = f[i] * f[i] + fx[i] * fx[i] + fy[i] * fy[i];
    }
    return energy;
  }

  /** Writes bits 2, 1 and 0, set where f, fx and fy are not positive, and returns the array. */
  public byte[] signs(byte[] signs) {
    for (int i = 0; i < signs.length; i++) {
      signs[i] = (byte) (negative(f[i]) << 2 | negative(fx[i]) << 1 | negative(fy[i]));
    }
    return signs;
  }

  /** 1 for a value up to +0, without a branch. The filter never leaves -0. */
  private static int negative(float value) {
    return (Float.floatToRawIntBits(value) - 1) >>> 31;
  }
}
