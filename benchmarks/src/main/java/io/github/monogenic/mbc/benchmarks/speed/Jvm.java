package io.github.monogenic.mbc.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * A JVM in which JMH times jobs, with an 8 GB heap.
 *
 * @param home the JDK's folder
 * @param vectors whether it has the vector module
 */
record Jvm(Path home, boolean vectors) {
  static final Jvm CURRENT = new Jvm(Path.of(System.getProperty("java.home")), true);

  private static final double CONFIDENCE = 0.95;

  Jvm plain() {
    return new Jvm(home, false);
  }

  String label() throws IOException {
    Properties release = new Properties();
    try (var in = Files.newBufferedReader(home.resolve("release"))) {
      release.load(in);
    }
    return "JDK "
        + release.getProperty("JAVA_VERSION", "?").replace("\"", "")
        + (vectors ? "" : ", no vector module");
  }

  Timing time(Pace wanted, Job job, Object... arguments) throws IOException {
    Pace pace = Workload.quick() ? Pace.QUICK : wanted;
    String words = Arrays.stream(arguments).map(String::valueOf).collect(Collectors.joining(" "));
    System.err.println("timing " + job + " " + words);
    Path log = Workload.file("jmh.log");
    var options =
        new OptionsBuilder()
            .include(JobBenchmark.class.getName())
            .param("job", job.name())
            .param("arguments", words)
            .mode(pace.millis > 0 ? Mode.AverageTime : Mode.SingleShotTime)
            .timeUnit(TimeUnit.SECONDS)
            .forks(pace.forks)
            .warmupIterations(pace.warmUps)
            .warmupTime(TimeValue.milliseconds(pace.millis))
            .measurementIterations(pace.iterations)
            .measurementTime(TimeValue.milliseconds(pace.millis))
            .timeout(TimeValue.hours(1))
            .jvm(home.resolve("bin/java").toString())
            .jvmArgs(flags())
            .addProfiler(GCProfiler.class)
            .addProfiler(PeakHeap.class)
            .shouldFailOnError(true)
            .output(log.toString());
    try {
      return timing(new Runner(options.build()).runSingle());
    } catch (RunnerException e) {
      throw new IOException(job + " " + words + " failed; see " + log, e);
    }
  }

  private String[] flags() {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "-Xmx8g",
                "-Djava.awt.headless=true",
                "-D" + Workload.HOME + "=" + Workload.home()));
    if (vectors) {
      flags.add("--add-modules=jdk.incubator.vector");
    }
    return flags.toArray(String[]::new);
  }

  private static Timing timing(RunResult result) {
    var times = result.getPrimaryResult().getStatistics();
    return new Timing(
        new Estimate(times.getMean(), times.getMeanErrorAt(CONFIDENCE)),
        secondary(result, "gc.alloc.rate.norm"),
        secondary(result, PeakHeap.RESULT));
  }

  private static double secondary(RunResult result, String name) {
    var found = result.getSecondaryResults().get(name);
    return found == null ? Double.NaN : found.getScore();
  }
}
