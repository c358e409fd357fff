package io.github.monogenic.mbc.benchmarks;

import java.util.List;
import java.util.stream.Stream;

/** A Markdown table, built a row at a time. For one thread. */
public final class Markdown {
  private final StringBuilder text = new StringBuilder();

  /** A table under a title. */
  public Markdown(String title, List<String> headings) {
    text.append(title).append("\n\n");
    add(headings);
    text.append("|---".repeat(headings.size())).append("|\n");
  }

  /** Adds a row. */
  public void add(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  /** Adds a row of a name and its cells. */
  public void add(String name, Stream<String> cells) {
    add(Stream.concat(Stream.of(name), cells).toList());
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
