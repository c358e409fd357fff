package io.github.monogenic.mbc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  /** The build leaves out the native part of the library that draws the bar. */
  @Test
  void drawsABarAndClearsItWithoutNativeCode() throws InterruptedException {
    List<String> lines = new CopyOnWriteArrayList<>();
    ProgressLine progress = new ProgressLine(lines::add);
    Thread.sleep(600);

    progress.advanced("Enrolling", 3, 10);
    progress.advanced("Enrolling", 10, 10);

    assertThat(lines).anyMatch(line -> line.matches("Enrolling +30% .*3/10.*")).contains("");
    assertThat(getClass().getResource("/org/jline/nativ")).isNull();
  }
}
