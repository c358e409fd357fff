package io.github.monogenic.mbc;

import io.github.monogenic.mbc.bfld.BfldOptions;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.Component;
import io.github.monogenic.mbc.coding.Grid;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.MonogenicCoder;
import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.pca.EnergyAndPhase;
import io.github.monogenic.mbc.pca.Pca;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A method and a value for each setting, and the stages that they describe. */
record Settings(Method method, Map<Setting, Double> values) {
  Settings {
    values = Collections.unmodifiableMap(new EnumMap<>(values));
  }

  static Settings read(BinaryReader in) throws IOException {
    Method method = Method.named(in.readText());
    Map<Setting, Double> values = new EnumMap<>(Setting.class);
    int count = Setting.values().length;
    for (int i = in.readInt("the number of settings", count, count); i > 0; i--) {
      Setting setting = Setting.named(in.readText());
      values.put(setting, setting.check(in.readDouble()));
    }
    Require.inRange("the number of different settings", values.size(), count, count);
    return new Settings(method, values);
  }

  void write(BinaryWriter out) throws IOException {
    out.writeText(method.label());
    out.writeInt(values.size());
    write(out, values);
  }

  /** Writes what the method's numbers depend on, and no more. */
  void writeEffective(BinaryWriter out) throws IOException {
    out.writeText(method.label());
    write(out, effective());
  }

  /** Whether the two give the same numbers. */
  boolean sameEffect(Preset preset) {
    return effective().equals(new Settings(method, preset.valuesFor(method)).effective());
  }

  Settings trained() {
    return new Settings(method.trained(), values);
  }

  Map<String, String> describe() {
    Map<String, String> text = new LinkedHashMap<>();
    effective().forEach((setting, value) -> text.put(setting.key(), setting.format(value)));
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

  HistogramLayout layout(Coder coder) {
    HistogramLayout layout = HistogramLayout.of(coder.channels(), grid());
    return method.learns() && flag(Setting.FOLD) ? layout.folded() : layout;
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
    Require.inRange("components", whole(Setting.COMPONENTS), 1, Pca.MAX_COMPONENTS);
    Framing face = framing();
    return new EnergyAndPhase(
        face.width(), face.height(), preprocessing(), filterBank(), real(Setting.PHASE_WEIGHT));
  }

  private Grid grid() {
    return new Grid(
        whole(Setting.BLOCK_ROWS),
        whole(Setting.BLOCK_COLUMNS),
        whole(Setting.REGION_ROWS),
        whole(Setting.REGION_COLUMNS),
        whole(Setting.OVERLAP));
  }

  private Map<Setting, Double> effective() {
    Map<Setting, Double> effective = new EnumMap<>(values);
    effective.keySet().removeIf(setting -> !setting.affects(method));
    return effective;
  }

  private static void write(BinaryWriter out, Map<Setting, Double> values) throws IOException {
    for (Map.Entry<Setting, Double> entry : values.entrySet()) {
      out.writeText(entry.getKey().key());
      out.writeDouble(entry.getValue());
    }
  }
}
