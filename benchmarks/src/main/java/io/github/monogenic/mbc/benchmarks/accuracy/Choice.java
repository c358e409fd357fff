package io.github.monogenic.mbc.benchmarks.accuracy;

import picocli.CommandLine.Option;

/** The rows and columns that were asked for. */
final class Choice {
  @Option(
      names = "--rows",
      paramLabel = "TEXT",
      description = "Only the rows whose names begin so, such as 'LGBP'.")
  private String rows = "";

  @Option(
      names = "--columns",
      paramLabel = "TEXT",
      description = "Only the columns whose names begin so, such as 'Yale B'.")
  private String columns = "";

  boolean hasRow(String name) {
    return name.startsWith(rows);
  }

  boolean hasColumn(String name) {
    return name.startsWith(columns);
  }
}
