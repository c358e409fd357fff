package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A table of accuracies, with a row for each method. */
final class Rows {
  private final Sets sets;
  private final Table<Column> table;

  Rows(String title, List<Column> columns, Sets sets, Choice choice) {
    this.sets = sets;
    this.table = new Table<>(title, columns, column -> column.heading, choice);
  }

  /** For a method with one stage, whose scores the columns can share. */
  void untrained(String name, Recognizer<?> recognizer) {
    asItIs(name, new Remembering<>(recognizer));
  }

  void asItIs(String name, Recognizer<?> recognizer) {
    table.add(name, column -> column.on(sets).untrained(recognizer));
  }

  /** For a method that learns without labels. */
  void unsupervised(String name, Trainer trainer) {
    table.add(name, column -> column.on(sets).unsupervised(trainer));
  }

  /** For a method that learns how a person's images differ. Each training set is learned once. */
  void supervised(String name, Trainer trainer) {
    Map<List<? extends LabelledFace>, Recognizer<?>> models = new HashMap<>();
    table.add(
        name,
        column ->
            column
                .on(sets)
                .supervised(faces -> models.computeIfAbsent(faces, trainer::train), sets));
  }

  Optional<String> text() {
    return table.text();
  }
}
