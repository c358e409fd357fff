package io.github.monogenic.mbc.benchmarks.speed;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Times one {@link Job}. Each runs in a JVM of its own, and the shortest takes microseconds, so one
 * benchmark method serves them all.
 */
@State(Scope.Benchmark)
public class JobBenchmark {
  @Param public Job job;

  @Param("")
  public String arguments;

  private Callable<?> work;

  /** Does what is not timed. */
  @Setup
  public void prepare() throws IOException {
    work = job.prepare(List.of(arguments.split(" ", -1)));
  }

  /** Does the job once. */
  @Benchmark
  public Object run() throws Exception {
    return work.call();
  }
}
