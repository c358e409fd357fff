package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.work.Progress;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar for the task in hand, once the command has run long enough to need one. */
final class ProgressLine implements Progress {
  private static final long PATIENCE_NANOS = 500_000_000;
  private static final int WIDTH = 78;

  private final Consumer<String> line;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;

  ProgressLine(Consumer<String> line) {
    this.line = line;
  }

  @Override
  public synchronized void advanced(String task, int done, int total) {
    if (done == total || (bar != null && !bar.getTaskName().equals(task))) {
      close();
    }
    if (bar != null) {
      bar.stepTo(done);
    } else if (done < total && System.nanoTime() - start > PATIENCE_NANOS) {
      bar =
          ProgressBar.builder()
              .setTaskName(task)
              .setInitialMax(total)
              .startsFrom(done, java.time.Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(line, WIDTH))
              .build();
    }
  }

  synchronized void close() {
    if (bar != null) {
      bar.close();
      bar = null;
      line.accept("");
    }
  }
}
