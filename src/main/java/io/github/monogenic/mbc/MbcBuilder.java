package io.github.monogenic.mbc;

import io.github.monogenic.mbc.coding.Coder;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes a preset's settings. The paper's have methods of their own, and {@link #set} reaches all.
 *
 * <p>Not thread-safe, and free to use; {@link #build} takes some milliseconds.
 */
public final class MbcBuilder {
  private final Preset preset;
  private final Map<Setting, Double> changes = new EnumMap<>(Setting.class);
  private Method method = Method.MBC;
  private @Nullable Coder coder;

  MbcBuilder(Preset preset) {
    this.preset = preset;
  }

  /** The method, {@link Method#MBC} unless given. */
  public MbcBuilder method(Method chosen) {
    method = chosen;
    return this;
  }

  /**
   * Your own codes in place of the monogenic ones. The coder gets the face as it is rendered, and
   * the settings for filters, codes and fusion are left to it. The second stage is off unless you
   * set it, so that the scores are your coder's. To open its models and galleries, supply it again.
   */
  public MbcBuilder coder(Coder own) {
    coder = own;
    return this;
  }

  /** Sets a number. */
  public MbcBuilder set(Setting setting, double value) {
    changes.put(setting, setting.check(value));
    return this;
  }

  /** Sets a switch. */
  public MbcBuilder set(Setting setting, boolean value) {
    return set(setting, String.valueOf(value));
  }

  /** Sets a number or a switch from text, such as {@link Mbc#settings} gives. */
  public MbcBuilder set(Setting setting, String value) {
    return set(setting, setting.parse(value));
  }

  /** The face's size in pixels. */
  public MbcBuilder size(int width, int height) {
    return set(Setting.WIDTH, width).set(Setting.HEIGHT, height);
  }

  /** Where the eyes go: their distance over the width, and their depth over the height. */
  public MbcBuilder eyes(double span, double level) {
    return set(Setting.EYE_SPAN, span).set(Setting.EYE_LEVEL, level);
  }

  /** The number of log-Gabor filters. */
  public MbcBuilder scales(int scales) {
    return set(Setting.SCALES, scales);
  }

  /** The finest wavelength in pixels, the ratio between wavelengths, and the bandwidth (Eq. 11). */
  public MbcBuilder filters(double wavelength, double mu, double sigmaRatio) {
    return set(Setting.WAVELENGTH, wavelength)
        .set(Setting.MU, mu)
        .set(Setting.SIGMA_RATIO, sigmaRatio);
  }

  /** The distance to the neighbours: for amplitude, and for phase and orientation. */
  public MbcBuilder radii(int amplitude, int angle) {
    return set(Setting.AMPLITUDE_RADIUS, amplitude).set(Setting.ANGLE_RADIUS, angle);
  }

  /** The rows and columns of blocks. */
  public MbcBuilder blocks(int rows, int columns) {
    return set(Setting.BLOCK_ROWS, rows).set(Setting.BLOCK_COLUMNS, columns);
  }

  /** The rows and columns of regions in each block. */
  public MbcBuilder regions(int rows, int columns) {
    return set(Setting.REGION_ROWS, rows).set(Setting.REGION_COLUMNS, columns);
  }

  /** The most BFLD dimensions in a block. */
  public MbcBuilder dimensions(int dimensions) {
    return set(Setting.DIMENSIONS, dimensions);
  }

  /** The weight w of phase and of orientation, which leaves amplitude 1 - 2w (Eq. 25). */
  public MbcBuilder fusionWeight(double weight) {
    return set(Setting.FUSION_WEIGHT, weight);
  }

  /**
   * Whether the closest faces are compared cell by cell, to decide. Turn it off to measure the
   * other settings, which otherwise only choose the candidates.
   */
  public MbcBuilder secondStage(boolean on) {
    return set(Setting.SECOND_STAGE, on);
  }

  /**
   * The recogniser.
   *
   * @throws IllegalArgumentException naming a setting that is out of range or not the method's
   */
  public Mbc build() {
    for (Setting setting : changes.keySet()) {
      if (!setting.affects(method) && !setting.affects(method.trained())) {
        throw new IllegalArgumentException(setting.key() + " has no effect on " + method.label());
      }
    }
    if (coder != null && method.trained() != Method.MBC_F) {
      throw new IllegalArgumentException(
          "your own coder works with mbc and mbc-f, not with " + method.label());
    }
    Map<Setting, Double> values = preset.valuesFor(method);
    if (coder != null) {
      values.put(Setting.SECOND_STAGE, 0.0);
    }
    values.putAll(changes);
    return Mbc.of(new Recipe(new Settings(method, values), coder));
  }
}
