package io.github.monogenic.mbc.core;

import io.github.monogenic.mbc.internal.core.Responses;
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

  private final Responses responses;

  /** Copies the responses, without a margin. */
  MonogenicMaps(Responses responses, int margin) {
    this.responses = responses.inset(margin);
  }

  /** The number of columns. */
  public int width() {
    return responses.width();
  }

  /** The number of rows. */
  public int height() {
    return responses.height();
  }

  /** The band-passed image. */
  public float[] f() {
    return responses.inGreyLevels(responses.f());
  }

  /** The horizontal Riesz transform of f. */
  public float[] fx() {
    return responses.inGreyLevels(responses.fx());
  }

  /** The vertical Riesz transform of f. */
  public float[] fy() {
    return responses.inGreyLevels(responses.fy());
  }

  /** The length of (f, fx, fy), in the image's grey levels. */
  public float[] amplitude() {
    float[] energy = responses.energy();
    return map(i -> responses.unit() * Math.sqrt(energy[i]));
  }

  /** The angle -sign(fx) atan2(|(fx, fy)|, f), from 0 up to 2 pi. */
  public float[] phase() {
    float[] f = responses.f();
    float[] fx = responses.fx();
    float[] fy = responses.fy();
    return map(
        i -> {
          double angle = Math.atan2(Math.sqrt(fx[i] * fx[i] + fy[i] * fy[i]), f[i]);
          return wrap(fx[i] > 0 ? -angle : angle);
        });
  }

  /** The angle atan2(fy, fx), from 0 up to 2 pi. */
  public float[] orientation() {
    return map(i -> wrap(Math.atan2(responses.fy()[i], responses.fx()[i])));
  }

  /** The squared amplitude, relative to the image's contrast: in the same order, and cheaper. */
  public float[] energy() {
    return responses.energy().clone();
  }

  /**
   * The three responses' signs, as the bits named above. Those of fx and fy give the orientation's
   * quarter turn, and those of f and fx the phase's, with no arctangent.
   */
  public byte[] signs() {
    return responses.signs(new byte[width() * height()]);
  }

  /** These maps without so many pixels at each side, such as the padding. */
  public MonogenicMaps inset(int margin) {
    Require.inRange("margin", margin, 0, (Math.min(width(), height()) - 1) >> 1);
    return new MonogenicMaps(responses, margin);
  }

  private float[] map(IntToDoubleFunction value) {
    float[] map = new float[width() * height()];
    for (int i = 0; i < map.length; i++) {
      map[i] = (float) value.applyAsDouble(i);
    }
    return map;
  }

  private static float wrap(double angle) {
    return angle < 0 ? Math.min((float) angle + TURN, Math.nextDown(TURN)) : (float) angle;
  }
}
