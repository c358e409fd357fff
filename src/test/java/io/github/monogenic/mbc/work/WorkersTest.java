package io.github.monogenic.mbc.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkersTest {
  @Test
  void resultsAndProgressComeInOrder() {
    List<Integer> heard = new ArrayList<>();
    Workers workers = Workers.of(3).reportingTo((task, done, total) -> heard.add(done));
    assertThat(workers.map("squaring", 5, i -> i * i)).containsExactly(0, 1, 4, 9, 16);
    assertThat(heard).containsExactly(0, 1, 2, 3, 4, 5);
  }

  @Test
  void finishesOnAnExecutorThatNeverRunsAnything() {
    List<Runnable> queued = new ArrayList<>();
    assertThat(Workers.of(3, queued::add).map("", 3, i -> i)).containsExactly(0, 1, 2);
    assertThat(queued).hasSize(2);
  }

  @Test
  void throwsTheFirstFailure() {
    assertThatThrownBy(() -> Workers.of(4).map("", 50, i -> i < 7 ? i : Integer.parseInt("x" + i)))
        .hasMessageContaining("x7");
  }

  @Test
  void anInterruptEndsTheWorkAndKeepsTheFlag() {
    AtomicInteger steps = new AtomicInteger();
    Workers interrupting =
        Workers.of(1)
            .reportingTo(
                (task, done, total) -> {
                  if (done == 2) {
                    Thread.currentThread().interrupt();
                  }
                });
    assertThatThrownBy(() -> interrupting.map("", 100, i -> steps.incrementAndGet()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(steps).hasValue(2);
  }

  @Test
  @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aCheckedExceptionOnAHelperReachesTheCaller() {
    IOException checked = new IOException("as Kotlin throws it");
    CountDownLatch bothRunning = new CountDownLatch(2);
    Workers two = Workers.of(2, task -> new Thread(task, "helper").start());
    assertThatThrownBy(
            () ->
                two.run(
                    "",
                    2,
                    i -> {
                      bothRunning.countDown();
                      while (bothRunning.getCount() > 0) {
                        Thread.onSpinWait();
                      }
                      if (Thread.currentThread().getName().equals("helper")) {
                        WorkersTest.<RuntimeException>throwUndeclared(checked);
                      }
                    }))
        .isSameAs(checked);
  }

  @SuppressWarnings("unchecked")
  private static <E extends Exception> void throwUndeclared(Exception exception) throws E {
    throw (E) exception;
  }

  @Test
  void refusesNoThreads() {
    assertThatThrownBy(() -> Workers.of(0)).hasMessageContaining("threads must be from 1");
  }
}
