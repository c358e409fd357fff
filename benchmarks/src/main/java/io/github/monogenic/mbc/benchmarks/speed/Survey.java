package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.baselines.LocalBaseline;
import io.github.monogenic.mbc.benchmarks.Markdown;
import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The tables beyond the targets. */
final class Survey {
  /** Seconds for one Multi-PIE probe, search included, in the MBC paper's Table 3. */
  private static final Map<String, String> PAPER_SECONDS =
      Map.of(
          "LBP", "0.313", "LGBP", "12.702", "HGPP", "27.532", "LGXP", "12.236", "mbc-a", "1.016",
          "mbc-o", "1.072", "mbc-p", "1.025");

  private static final Jvm JVM = Jvm.CURRENT;

  private Survey() {}

  static Markdown detection() throws IOException {
    Markdown table =
        new Markdown(
            "Detection (floor 1, aim 2)",
            List.of(
                "pictures",
                "detector",
                "time",
                "faces found",
                "other boxes",
                "false boxes upside down",
                "mbc is so many times as fast"));
    for (Detection.Pictures pictures :
        Workload.quick()
            ? List.of(Detection.Pictures.FOUR)
            : List.of(Detection.Pictures.values())) {
      boolean large = pictures == Detection.Pictures.LARGE;
      Timing ours = JVM.time(large ? Pace.SLOW : Pace.BRISK, Job.DETECT, Detection.OURS, pictures);
      table.add(pictures.label, Detection.row(Detection.OURS, pictures, ours, ours));
      for (String step : List.of("1.1", "1.2", Detection.EQUAL_RECALL)) {
        Timing theirs = JVM.time(large ? Pace.ONCE : Pace.NATIVE, Job.DETECT, step, pictures);
        table.add(pictures.label, Detection.row(step, pictures, theirs, ours));
      }
    }
    return table;
  }

  static Markdown stages(List<Path> otherJdks) throws IOException {
    List<Jvm> jvms = new ArrayList<>(List.of(JVM, JVM.plain()));
    otherJdks.forEach(home -> jvms.add(new Jvm(home, true)));
    List<String> headings = new ArrayList<>(List.of("stage", "allocated"));
    for (Jvm jvm : jvms) {
      headings.add(jvm.label());
    }
    Markdown table = new Markdown("Stages", headings);
    for (Stage stage : Stage.values()) {
      List<Timing> timings = new ArrayList<>();
      for (Jvm jvm : jvms) {
        timings.add(jvm.time(Pace.BRISK, Job.STAGE, stage));
      }
      table.add(
          stage.label,
          Stream.concat(
              Stream.of(Timing.asSize(timings.get(0).allocated())),
              timings.stream().map(Timing::toString)));
    }
    return table;
  }

  static Markdown methods() throws IOException {
    Markdown table =
        new Markdown(
            "Methods",
            List.of(
                "method",
                "extraction",
                "allocated",
                "code maps",
                "features",
                "template",
                "the paper's seconds a probe"));
    Map<String, String> labels = new LinkedHashMap<>();
    Arrays.stream(Method.values()).forEach(method -> labels.put(method.label(), method.label()));
    labels.put(Extraction.FIRST_STAGE, "mbc, without the second stage");
    labels.put(Extraction.PAPER, "mbc, `paper` preset");
    Arrays.stream(LocalBaseline.values())
        .forEach(baseline -> labels.put(baseline.name(), baseline.label()));
    labels.put(Extraction.LGB_XP, Extraction.LGB_XP);
    for (var entry : labels.entrySet()) {
      Timing timing = JVM.time(Pace.BRISK, Job.EXTRACT, entry.getKey());
      Mbc mbc = Extraction.recognizer(entry.getKey());
      Template template = mbc.extract(Workload.probes().get(0));
      table.add(
          List.of(
              entry.getValue(),
              timing.toString(),
              Timing.asSize(timing.allocated()),
              mbc.method() == Method.MONOGENIC_PCA
                  ? ""
                  : count(mbc.coder().channels().stream().mapToInt(Channel::maps).sum()),
              count(template.toVector().length),
              Timing.asSize(template.toBytes().length),
              PAPER_SECONDS.getOrDefault(entry.getKey(), "")));
    }
    return table;
  }

  static Markdown sizes() throws IOException {
    Markdown table = new Markdown("Face sizes", List.of("face", "extraction", "allocated"));
    for (String size :
        List.of("64x64", "112x112", "113x113", "113x113,unpadded", "130x150", "256x256")) {
      Timing timing = JVM.time(Pace.BRISK, Job.EXTRACT, size);
      table.add(List.of(size, timing.toString(), Timing.asSize(timing.allocated())));
    }
    return table;
  }

  static Markdown galleries() throws IOException {
    int cores = Workers.allCores().threads();
    Markdown table =
        new Markdown(
            "Searching a gallery", List.of("templates", "faces", "1 thread", cores + " threads"));
    for (String method : List.of(Searching.COMPACT, Searching.TRAINED, Searching.UNTRAINED)) {
      for (int size :
          method.equals(Searching.COMPACT)
              ? sizes(10, 1000, 100_000, 1_000_000)
              : sizes(10, 1000, 10_000)) {
        table.add(
            List.of(
                method,
                count(size),
                JVM.time(Pace.BRISK, Job.SEARCH, method, size, 1).toString(),
                JVM.time(Pace.BRISK, Job.SEARCH, method, size, cores).toString()));
      }
    }
    return table;
  }

  static Markdown storage() throws IOException {
    Markdown table =
        new Markdown(
            "Changing, saving and loading a gallery of compact templates",
            List.of(
                "faces",
                "enrolling one",
                "removing and re-enrolling one",
                "saving",
                "loading",
                "file"));
    for (int size : sizes(10_000, 100_000, 4_000_000)) {
      Pace pace = size > 100_000 ? Pace.ONCE : Pace.SLOW;
      table.add(
          List.of(
              count(size),
              JVM.time(size > 100_000 ? pace : Pace.BRISK, Job.STORE, Storage.ENROL, size)
                  .seconds()
                  .times(1.0 / size)
                  .asTime(),
              JVM.time(Pace.BRISK, Job.STORE, Storage.REPLACE, size).toString(),
              JVM.time(pace, Job.STORE, Storage.SAVE, size).toString(),
              JVM.time(pace, Job.STORE, Storage.LOAD, size).toString(),
              Timing.asSize((double) Files.size(Storage.file()))));
      Files.delete(Storage.file());
    }
    return table;
  }

  static Markdown training() throws IOException {
    record Set(int images, int people) {}
    Markdown table =
        new Markdown(
            "Training on synthetic faces, on all cores, in an 8 GB heap",
            List.of("images", "people", "time", "most heap after a collection"));
    for (Set set :
        Workload.quick()
            ? List.of(new Set(24, 6))
            : List.of(
                new Set(1597, 74),
                new Set(1597, 666),
                new Set(1597, 222),
                new Set(3194, 222),
                new Set(12_776, 222))) {
      Timing timing = JVM.time(Pace.ONCE, Job.TRAIN_SYNTHETIC, set.images(), set.people());
      table.add(
          List.of(
              count(set.images()),
              count(set.people()),
              timing.toString(),
              Timing.asSize(timing.peakHeap())));
    }
    return table;
  }

  static Markdown commands() throws IOException {
    Markdown table = new Markdown("Commands, as whole processes", List.of("command", "time"));
    for (Command command :
        Workload.quick() ? List.of(Command.COMPARE_CROPS) : List.of(Command.values())) {
      table.add(
          List.of(
              command.label,
              JVM.time(command == Command.DEMO ? Pace.ONCE : Pace.SLOW, Job.COMMAND, command)
                  .toString()));
    }
    return table;
  }

  private static List<Integer> sizes(int... full) {
    return Arrays.stream(full).map(Workload::size).distinct().boxed().toList();
  }

  private static String count(int number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
