package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.benchmarks.Markdown;
import io.github.monogenic.mbc.eval.Rate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;

/** Measures the chosen cells a row at a time, and tells of each row on standard error. */
final class Table<C> {
  private final Choice choice;
  private final List<C> columns;
  private final Markdown markdown;
  private boolean empty = true;

  Table(String title, List<C> columns, Function<C, String> heading, Choice choice) {
    this.choice = choice;
    this.columns =
        columns.stream().filter(column -> choice.hasColumn(heading.apply(column))).toList();
    this.markdown =
        new Markdown(
            title, Stream.concat(Stream.of("method"), this.columns.stream().map(heading)).toList());
  }

  static String percent(Rate rate) {
    return String.format(Locale.ROOT, "%.1f", 100 * rate.value());
  }

  void add(String name, Function<C, String> cell) {
    if (columns.isEmpty() || !choice.hasRow(name)) {
      return;
    }
    long start = System.nanoTime();
    List<String> cells = columns.stream().map(cell).toList();
    markdown.add(name, cells.stream());
    empty = false;
    System.err.printf(
        "%s: %s in %d s%n", name, cells, TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start));
  }

  /** As Markdown; empty if none of its cells was chosen. */
  Optional<String> text() {
    return empty ? Optional.empty() : Optional.of(markdown.toString());
  }
}
