package io.github.monogenic.mbc;

import io.github.monogenic.mbc.bfld.BfldOptions;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.Component;
import io.github.monogenic.mbc.coding.Grid;
import io.github.monogenic.mbc.coding.MonogenicCoder;
import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.internal.pipeline.EnergyAndPhase;
import io.github.monogenic.mbc.internal.support.Require;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** A method and a value for each setting, and the parts that they describe. */
record Settings(Method method, Map<Setting, Double> values) {
  Settings {
    values = Collections.unmodifiableMap(new EnumMap<>(values));
  }

  /** The settings that a file gives by name. */
  static Settings named(String method, Map<String, Double> byKey) {
    Map<Setting, Double> values = new EnumMap<>(Setting.class);
    byKey.forEach((key, value) -> values.put(Setting.named(key), Setting.named(key).check(value)));
    for (Setting setting : Setting.values()) {
      if (!values.containsKey(setting)) {
        throw new IllegalArgumentException("it lacks the setting " + setting.key());
      }
    }
    return new Settings(Method.named(method), values);
  }

  /** The values of some settings, by key and in order. */
  Map<String, Double> byKey(Predicate<Setting> which) {
    Map<String, Double> some = new LinkedHashMap<>();
    values.keySet().stream()
        .filter(which)
        .forEach(setting -> some.put(setting.key(), real(setting)));
    return some;
  }

  /** Whether the method's numbers depend on a setting. */
  boolean affectedBy(Setting setting) {
    return setting.affects(method);
  }

  /** Whether a preset has the same values for some settings. */
  boolean agreeWith(Preset preset, Predicate<Setting> which) {
    return byKey(which).equals(new Settings(method, preset.valuesFor(method)).byKey(which));
  }

  boolean secondStage() {
    return affectedBy(Setting.SECOND_STAGE) && flag(Setting.SECOND_STAGE);
  }

  Settings trained() {
    return new Settings(method.trained(), values);
  }

  Map<String, String> describe() {
    Map<String, String> text = new LinkedHashMap<>();
    values.keySet().stream()
        .filter(this::affectedBy)
        .forEach(setting -> text.put(setting.key(), setting.format(real(setting))));
    return Collections.unmodifiableMap(text);
  }

  double real(Setting setting) {
    return Objects.requireNonNull(values.get(setting));
  }

  int whole(Setting setting) {
    return (int) real(setting);
  }

  boolean flag(Setting setting) {
    return real(setting) != 0;
  }

  Framing framing() {
    int width = whole(Setting.WIDTH);
    int height = whole(Setting.HEIGHT);
    Require.inRange("width", width, 16, 512);
    Require.inRange("height", height, 16, 512);
    Require.inRange("aspect", real(Setting.ASPECT), 0.5, 2);
    Require.inRange("padding", whole(Setting.PADDING), 0, Math.min(width, height));
    double squeeze = real(Setting.ASPECT) * width / height;
    return new Framing(width, height, real(Setting.EYE_SPAN), real(Setting.EYE_LEVEL), squeeze);
  }

  Preprocessing preprocessing() {
    return new Preprocessing(flag(Setting.SQUARE_ROOT), whole(Setting.PADDING));
  }

  FilterBank filterBank() {
    return new FilterBank(
        whole(Setting.SCALES),
        real(Setting.WAVELENGTH),
        real(Setting.MU),
        real(Setting.SIGMA_RATIO));
  }

  Coder coder() {
    double weight = real(Setting.FUSION_WEIGHT);
    Require.inRange("fusion-weight", weight, 0, 0.5);
    boolean fused = method.components().size() > 1;
    Map<Component, Double> weights = new EnumMap<>(Component.class);
    for (Component component : method.components()) {
      weights.put(
          component, !fused ? 1 : component == Component.AMPLITUDE ? 1 - 2 * weight : weight);
    }
    weights.values().removeIf(share -> share == 0);
    Framing face = framing();
    MonogenicCoder coder =
        new MonogenicCoder(face.width(), face.height(), preprocessing(), filterBank(), weights)
            .radii(whole(Setting.AMPLITUDE_RADIUS), whole(Setting.ANGLE_RADIUS))
            .intensityBits(flag(Setting.INTENSITY_BITS))
            .splitAmplitude(flag(Setting.SPLIT_AMPLITUDE));
    coder.requireRoomFor(grid());
    return coder;
  }

  BfldOptions bfldOptions() {
    return new BfldOptions(
        whole(Setting.DIMENSIONS),
        real(Setting.RIDGE),
        flag(Setting.COUNT_ROOTS),
        whole(Setting.SKETCH),
        real(Setting.TAPER));
  }

  EnergyAndPhase energyAndPhase() {

    Framing face = framing();
    return new EnergyAndPhase(
        face.width(), face.height(), preprocessing(), filterBank(), real(Setting.PHASE_WEIGHT));
  }

  Grid grid() {
    return new Grid(
        whole(Setting.BLOCK_ROWS),
        whole(Setting.BLOCK_COLUMNS),
        whole(Setting.REGION_ROWS),
        whole(Setting.REGION_COLUMNS),
        whole(Setting.OVERLAP));
  }
}
