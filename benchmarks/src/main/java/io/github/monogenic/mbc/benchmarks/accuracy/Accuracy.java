package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.benchmarks.RealFaces;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that prints the accuracy tables as Markdown. */
@Command(
    name = "accuracy",
    description = "Measures every method on the sets in MBC_FACES, on one thread.")
public final class Accuracy implements Callable<Integer> {
  @Parameters(paramLabel = "ROWS", description = "${COMPLETION-CANDIDATES}; all if none.")
  private List<Group> chosen = new ArrayList<>();

  @Option(
      names = "--columns",
      paramLabel = "TEXT",
      description = "Only the columns whose names begin so, such as 'Yale B'.")
  private String columns = "";

  @Override
  public Integer call() throws IOException {
    Optional<Path> folder = RealFaces.folder();
    if (folder.isEmpty()) {
      System.err.println("accuracy needs real faces: set MBC_FACES to the folder of the sets");
      return 2;
    }
    Sets sets = new Sets(folder.get(), columns);
    if (sets.all.isEmpty()) {
      System.err.println("no column's name begins with '" + columns + "'");
      return 2;
    }
    Map<Group, Rows> tables = new LinkedHashMap<>();
    for (Group group : chosen.isEmpty() ? List.of(Group.values()) : chosen) {
      group.measure(
          tables.computeIfAbsent(
              group.hasOwnTable() ? group : Group.DEFAULT, first -> first.newTable(sets)));
    }
    tables.values().forEach(System.out::println);
    return 0;
  }
}
