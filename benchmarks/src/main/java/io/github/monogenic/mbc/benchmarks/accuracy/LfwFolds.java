package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** LFW's pairs with no training set: a method learns anew for each fold, from the others. */
final class LfwFolds {
  private LfwFolds() {}

  static Optional<String> table(Sets sets, Choice choice) {
    Table<String> table =
        new Table<>(
            "Pairs judged rightly and the standard error, in %",
            List.of("LFW"), name -> name, choice);
    Supplier<Protocol> folds = () -> Protocol.verifying(sets.lfwPairs()).using(Workers.of(1));
    Mbc mbc = Mbc.builder(Preset.ONE_STAGE).build().using(Workers.of(1));
    table.add("mbc", column -> cell(folds.get().evaluate(mbc)));
    table.add("mbc-f", column -> cell(folds.get().trainAndEvaluate(mbc)));
    return table.text();
  }

  private static String cell(Result result) {
    return String.format(
        Locale.ROOT,
        "%s ± %.1f",
        Table.percent(result.accuracy()),
        100 * result.standardError().orElseThrow());
  }
}
