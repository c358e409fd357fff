package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.benchmarks.Markdown;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;

/** Measures methods, a row of a table each, and tells of each row on standard error. */
final class Rows {
  private final List<Experiment> columns;
  private final List<LabelledFace> elsewhere;
  private final Markdown table;

  /**
   * An empty table.
   *
   * @param elsewhere where discriminants are learned if the gallery has one image of each person
   */
  Rows(String title, List<Experiment> columns, List<LabelledFace> elsewhere) {
    this.columns = columns;
    this.elsewhere = elsewhere;
    this.table =
        new Markdown(
            title,
            Stream.concat(Stream.of("method"), columns.stream().map(Experiment::name)).toList());
  }

  void untrained(String name, Recognizer<?> recognizer) {
    Recognizer<Face> remembering = new Remembering<>(recognizer);
    add(name, column -> percent(column.evaluate(remembering)));
  }

  /** For a method that learns without labels. */
  void unsupervised(String name, Trainer trainer) {
    add(name, column -> percent(column.trainAndEvaluate(trainer)));
  }

  /** For a method that learns how a person's images differ. */
  void supervised(String name, Trainer trainer) {
    Map<List<LabelledFace>, Recognizer<?>> kept = new HashMap<>();
    Trainer once =
        faces ->
            faces.equals(elsewhere)
                ? kept.computeIfAbsent(elsewhere, trainer::train)
                : trainer.train(faces);
    add(
        name,
        column ->
            percent(column.supervised(elsewhere).trainAndEvaluate(once))
                + (column.onePerPerson() ? "†" : ""));
  }

  private void add(String name, Function<Experiment, String> cell) {
    long start = System.nanoTime();
    List<String> cells = columns.stream().map(cell).toList();
    table.add(name, cells.stream());
    System.err.printf(
        "%s: %s in %d s%n", name, cells, TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start));
  }

  private static String percent(Result result) {
    return String.format(Locale.ROOT, "%.1f", 100 * result.accuracy().value());
  }

  @Override
  public String toString() {
    return table.toString();
  }
}
