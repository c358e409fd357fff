package io.github.monogenic.mbc.core;

import io.github.monogenic.mbc.internal.support.Require;
import java.util.function.IntToDoubleFunction;

/**
 * An image's monogenic signal at one scale: the band-passed image f, its Riesz transforms fx and
 * fy, and the maps that follow from them (Eq. 10). x runs right and y down. Responses at the level
 * of rounding are exactly 0, and 0 counts as negative.
 *
 * <p>Immutable and thread-safe. Each call computes a new array, row by row, in one pass.
 */
public final class MonogenicMaps {
  /** The bit of {@link #signs} that is set where fy is not positive. */
  public static final int FY_NEGATIVE = 1;

  /** The bit of {@link #signs} that is set where fx is not positive. */
  public static final int FX_NEGATIVE = 2;

  /** The bit of {@link #signs} that is set where f is not positive. */
  public static final int F_NEGATIVE = 4;

  private static final float TURN = (float) (2 * Math.PI);

  private final int width;
  private final int height;
  private final float unit;
  private final float[] f;
  private final float[] fx;
  private final float[] fy;

  /** The responses are in units of so many grey levels, so that their squares cannot overflow. */
  MonogenicMaps(int width, int height, float unit, float[] f, float[] fx, float[] fy) {
    this.width = width;
    this.height = height;
    this.unit = unit;
    this.f = f;
    this.fx = fx;
    this.fy = fy;
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** The band-passed image. */
  public float[] f() {
    return map(i -> unit * f[i]);
  }

  /** The horizontal Riesz transform of f. */
  public float[] fx() {
    return map(i -> unit * fx[i]);
  }

  /** The vertical Riesz transform of f. */
  public float[] fy() {
    return map(i -> unit * fy[i]);
  }

  /** The length of (f, fx, fy), in the image's grey levels. */
  public float[] amplitude() {
    float[] energy = energy();
    return map(i -> unit * Math.sqrt(energy[i]));
  }

  /** The angle -sign(fx) atan2(|(fx, fy)|, f), from 0 up to 2 pi. */
  public float[] phase() {
    return map(
        i -> {
          double angle = Math.atan2(Math.sqrt(fx[i] * fx[i] + fy[i] * fy[i]), f[i]);
          return wrap(fx[i] > 0 ? -angle : angle);
        });
  }

  /** The angle atan2(fy, fx), from 0 up to 2 pi. */
  public float[] orientation() {
    return map(i -> wrap(Math.atan2(fy[i], fx[i])));
  }

  /** The squared amplitude, relative to the image's contrast: in the same order, and cheaper. */
  public float[] energy() {
    float[] energy = new float[f.length];
    for (int i = 0; i < energy.length; i++) {
      energy[i] = f[i] * f[i] + fx[i] * fx[i] + fy[i] * fy[i];
    }
    return energy;
  }

  /**
   * The three responses' signs, as the bits named above. Those of fx and fy give the orientation's
   * quarter turn, and those of f and fx the phase's, with no arctangent.
   */
  public byte[] signs() {
    byte[] signs = new byte[f.length];
    for (int i = 0; i < signs.length; i++) {
      signs[i] = (byte) (negative(f[i]) << 2 | negative(fx[i]) << 1 | negative(fy[i]));
    }
    return signs;
  }

  /** These maps without so many pixels at each side, such as the padding. */
  public MonogenicMaps inset(int margin) {
    Require.inRange("margin", margin, 0, (Math.min(width, height) - 1) >> 1);
    return new MonogenicMaps(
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

  private float[] map(IntToDoubleFunction value) {
    float[] map = new float[f.length];
    for (int i = 0; i < map.length; i++) {
      map[i] = (float) value.applyAsDouble(i);
    }
    return map;
  }

  /** 1 for a value up to +0, without a branch. The filter never leaves -0. */
  private static int negative(float value) {
    return (Float.floatToRawIntBits(value) - 1) >>> 31;
  }

  private static float wrap(double angle) {
    return angle < 0 ? Math.min((float) angle + TURN, Math.nextDown(TURN)) : (float) angle;
  }
}
