package io.github.monogenic.mbc.work;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/**
 * The threads that long work may use, and the listener to its progress.
 *
 * <p>The calling thread always takes part, so work finishes even on a busy executor, and results
 * never depend on the number of threads. Interrupting the caller ends the work after the steps
 * under way, with a {@link java.util.concurrent.CancellationException} and the interrupt flag set.
 *
 * <p>Immutable, thread-safe and free to create: it holds no thread of its own.
 */
public final class Workers {
  private static final int MAX_THREADS = 1024;
  private static final Progress SILENT = (task, done, total) -> {};

  private final Executor executor;
  private final int threads;
  private final Progress progress;

  private Workers(Executor executor, int threads, Progress progress) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "threads must be from 1 to " + MAX_THREADS + ", not " + threads);
    }
    this.executor = executor;
    this.threads = threads;
    this.progress = progress;
  }

  /** One thread for each core: the caller and the JVM's common pool. */
  public static Workers allCores() {
    return of(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
  }

  /** At most so many threads: the caller, and the rest from the JVM's common pool. */
  public static Workers of(int threads) {
    return of(threads, ForkJoinPool.commonPool());
  }

  /** At most so many threads: the caller, and the rest from an executor that you own. */
  public static Workers of(int threads, Executor executor) {
    return new Workers(executor, threads, SILENT);
  }

  /** The same threads, reporting to a listener. */
  public Workers reportingTo(Progress listener) {
    return new Workers(executor, threads, listener);
  }

  /** The same threads, reporting to nobody. */
  public Workers silent() {
    return reportingTo(SILENT);
  }

  /** The most threads that work at once, the caller included. */
  public int threads() {
    return threads;
  }

  /**
   * Runs steps 0 to {@code count - 1} and returns their results in that order. If steps fail, the
   * failure of the first of them is thrown, as on one thread.
   *
   * @param task what the listener is told the work is
   */
  public <T> List<T> map(String task, int count, IntFunction<T> step) {
    Job<T> job = new Job<>(count, step, done -> progress.advanced(task, done, count));
    return job.run(executor, Math.min(threads, count) - 1);
  }

  /** The same as {@link #map}, for steps without a result. */
  public void run(String task, int count, IntConsumer step) {
    map(
        task,
        count,
        i -> {
          step.accept(i);
          return i;
        });
  }

  /**
   * Runs steps as {@link #map} does, but keeps no results: each goes to a sink with its step's
   * number, in order and one call at a time.
   */
  public <T> void inOrder(String task, int count, IntFunction<T> step, ObjIntConsumer<T> sink) {
    InOrder.run(this, task, count, step, sink);
  }
}
