package io.github.monogenic.mbc.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Numbered steps that the caller and its helpers take in turn. */
final class Job<T> {
  private final IntFunction<T> step;
  private final IntConsumer progress;
  private final List<T> results;
  private final Thread caller = Thread.currentThread();

  private int next;
  private int running;
  private int done;
  private boolean cancelled;
  private int failedStep = Integer.MAX_VALUE;
  private @Nullable Throwable failure;

  Job(int count, IntFunction<T> step, IntConsumer progress) {
    this.step = step;
    this.progress = progress;
    this.results = new ArrayList<>(Collections.nCopies(count, null));
  }

  List<T> run(Executor executor, int helpers) {
    progress.accept(0);
    // Helpers that are still queued when the job ends must not keep its data alive.
    AtomicReference<@Nullable Runnable> work = new AtomicReference<>(this::work);
    try {
      for (int i = 0; i < helpers; i++) {
        executor.execute(() -> Optional.ofNullable(work.get()).ifPresent(Runnable::run));
      }
    } catch (RejectedExecutionException full) {
      // The caller does what no helper takes.
    }
    work();
    work.set(null);
    return finish();
  }

  private void work() {
    for (int i = claim(); i >= 0; i = claim()) {
      try {
        complete(i, step.apply(i));
      } catch (Throwable e) {
        // Checked exceptions too, which Kotlin code throws without declaring them.
        fail(i, e);
      }
    }
  }

  private synchronized int claim() {
    cancelled |= caller.isInterrupted();
    if (cancelled || failure != null || next == results.size()) {
      return -1;
    }
    running++;
    return next++;
  }

  private synchronized void complete(int index, T result) {
    results.set(index, result);
    progress.accept(++done);
    running--;
    notifyAll();
  }

  private synchronized void fail(int index, Throwable cause) {
    if (index < failedStep) {
      failedStep = index;
      failure = cause;
    }
    running--;
    notifyAll();
  }

  /** Waits for steps under way, never for a helper that has not started. */
  private synchronized List<T> finish() {
    while (running > 0) {
      try {
        wait();
      } catch (InterruptedException e) {
        cancelled = true;
      }
    }
    if (cancelled) {
      caller.interrupt();
      throw new CancellationException("interrupted");
    }
    if (failure != null) {
      throw Job.<RuntimeException>unchanged(failure);
    }
    return Collections.unmodifiableList(results);
  }

  /** Throws a step's failure as the step did, whether or not it is a checked exception. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <E extends Throwable> E unchanged(Throwable failure) throws E {
    throw (E) failure;
  }
}
