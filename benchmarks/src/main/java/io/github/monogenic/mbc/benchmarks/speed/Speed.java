package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The commands that time things. Each prints its tables as Markdown. */
@Command(name = "benchmarks/run", mixinStandardHelpOptions = true, scope = ScopeType.INHERIT)
public final class Speed {
  /** The parts of the survey. */
  enum Part {
    DETECTION,
    STAGES,
    METHODS,
    SIZES,
    GALLERIES,
    STORAGE,
    MEMORY,
    TRAINING,
    COMMANDS
  }

  @Command(description = "Times the targets beside their floors and aims.")
  void targets(
      @Parameters(paramLabel = "TARGET", description = "${COMPLETION-CANDIDATES}; all if none.")
          @Nullable List<Target> chosen)
      throws IOException {
    introduce();
    System.out.println(Target.table(chosen == null ? List.of(Target.values()) : chosen));
  }

  @Command(description = "Times everything but the targets.")
  void survey(
      @Option(
              names = "--jdk",
              paramLabel = "HOME",
              description = "Another JDK to time the stages on.")
          @Nullable List<Path> jdks,
      @Parameters(paramLabel = "PART", description = "${COMPLETION-CANDIDATES}; all if none.")
          @Nullable List<Part> chosen)
      throws IOException {
    introduce();
    for (Part part : chosen == null ? List.of(Part.values()) : chosen) {
      System.out.println(
          switch (part) {
            case DETECTION -> Survey.detection();
            case STAGES -> Survey.stages(jdks == null ? List.of() : jdks);
            case METHODS -> Survey.methods();
            case SIZES -> Survey.sizes();
            case GALLERIES -> Survey.galleries();
            case STORAGE -> Survey.storage();
            case MEMORY -> Memory.table();
            case TRAINING -> Survey.training();
            case COMMANDS -> Survey.commands();
          });
    }
  }

  @Command(description = "Times the targets and then the survey.")
  void full(
      @Option(
              names = "--jdk",
              paramLabel = "HOME",
              description = "Another JDK to time the stages on.")
          @Nullable List<Path> jdks)
      throws IOException {
    targets(null);
    survey(jdks, null);
  }

  @Command(description = "Runs every part once on a few faces, only to show that it works.")
  void quick() throws IOException {
    System.setProperty(Workload.QUICK, "true");
    System.out.println(
        "A quick run: one cold call on a few faces each. Its figures mean nothing.\n");
    full(null);
  }

  /** Also makes the workload's files, before any benchmark needs them. */
  private static void introduce() throws IOException {
    System.out.printf(
        "%s, %d cores, %s faces. The model takes %s, and a compact template %d bytes. Errors are 95%% intervals.%n%n",
        Jvm.CURRENT.label(),
        Workers.allCores().threads(),
        Workload.source(),
        Timing.asSize((double) Files.size(Workload.model())),
        Searching.templateBytes());
  }
}
