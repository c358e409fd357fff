package io.github.monogenic.mbc.internal.store;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value for each setting by its key. */
final class SettingsLayout {
  /**
   * A setting that came after format version 1.
   *
   * @param version the first that holds it
   * @param before the value that gives the numbers of earlier ones
   */
  private record Added(String key, int version, double before) {}

  private static final List<Added> ADDED = List.of(new Added("second-stage", 2, 0));

  private SettingsLayout() {}

  static Map<String, Double> read(BinaryReader in) throws IOException {
    Map<String, Double> values = new LinkedHashMap<>();
    for (int left = in.readInt("the number of settings", 0, 1000); left > 0; left--) {
      String key = in.readText();
      if (values.put(key, in.readDouble()) != null) {
        throw new IllegalArgumentException("it gives " + key + " twice");
      }
    }
    ADDED.stream()
        .filter(added -> in.version() < added.version())
        .forEach(added -> values.put(added.key(), added.before()));
    return values;
  }

  static void write(Map<String, Double> values, BinaryWriter out) throws IOException {
    out.writeInt(values.size());
    for (Map.Entry<String, Double> setting : values.entrySet()) {
      write(setting, out);
    }
  }

  /**
   * Leaves out a setting that has its old value, so that adding one changes no template's origin.
   */
  static void writeForFingerprint(Map<String, Double> values, BinaryWriter out) throws IOException {
    for (Map.Entry<String, Double> setting : values.entrySet()) {
      if (ADDED.stream()
          .noneMatch(added -> setting.equals(Map.entry(added.key(), added.before())))) {
        write(setting, out);
      }
    }
  }

  private static void write(Map.Entry<String, Double> setting, BinaryWriter out)
      throws IOException {
    out.writeText(setting.getKey());
    out.writeDouble(setting.getValue());
  }
}
