package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.benchmarks.RealFaces;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The command that prints the accuracy tables as Markdown. */
@Command(
    name = "accuracy",
    description = "Measures every method on the sets in MBC_FACES, on one thread.")
public final class Accuracy implements Callable<Integer> {
  @Parameters(paramLabel = "GROUPS", description = "${COMPLETION-CANDIDATES}; all if none.")
  private List<Group> chosen = new ArrayList<>();

  @Mixin private final Choice choice = new Choice();

  @Override
  public Integer call() {
    Optional<Path> folder = RealFaces.folder();
    if (folder.isEmpty()) {
      System.err.println("accuracy needs real faces: set MBC_FACES to the folder of the sets");
      return 2;
    }
    Sets sets = new Sets(folder.get());
    Rows main = new Rows("Accuracy, in %", List.of(Column.values()), sets, choice);
    List<String> tables = new ArrayList<>();
    for (Group group : chosen.isEmpty() ? List.of(Group.values()) : chosen) {
      group.measure(main, sets, choice).ifPresent(tables::add);
    }
    main.text().ifPresent(table -> tables.add(0, table));
    if (tables.isEmpty()) {
      System.err.println("--rows and --columns leave no cell of these groups");
      return 2;
    }
    tables.forEach(System.out::println);
    return 0;
  }
}
