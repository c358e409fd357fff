package io.github.monogenic.mbc.benchmarks.accuracy;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.MbcBuilder;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.Setting;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Each code by the number of scales and without its intensity bits, as in the paper's Fig. 6 and
 * Table 4.
 */
final class CodeSweep {
  private static final List<Column> COLUMNS = List.of(Column.ATT_1, Column.LFW);

  private CodeSweep() {}

  static Optional<String> table(Sets sets, Choice choice) {
    Map<String, UnaryOperator<MbcBuilder>> changes = new LinkedHashMap<>();
    changes.put("1 scale", builder -> builder.scales(1));
    IntStream.of(2, 3, 4).forEach(n -> changes.put(n + " scales", builder -> builder.scales(n)));
    changes.put("no intensity bits", builder -> builder.set(Setting.INTENSITY_BITS, false));
    Map<String, Models> models = new HashMap<>();
    Function<String, MbcBuilder> builder =
        change -> requireNonNull(changes.get(change)).apply(Mbc.builder(Preset.ONE_STAGE));
    Table<String> table =
        new Table<>(
            "Each code by scales and bits, in %",
            List.copyOf(changes.keySet()), change -> change, choice);
    for (Column column : COLUMNS) {
      Experiment experiment = column.on(sets);
      for (Method method : Models.UNTRAINED) {
        table.add(
            column.heading + ", " + method.label(),
            change -> experiment.untrained(builder.apply(change).method(method).build()));
      }
      for (Method method : Models.TRAINED) {
        table.add(
            column.heading + ", " + method.label(),
            change ->
                experiment.supervised(
                    models
                        .computeIfAbsent(change, key -> new Models(builder.apply(key).build()))
                        .of(method),
                    sets));
      }
    }
    return table.text();
  }
}
