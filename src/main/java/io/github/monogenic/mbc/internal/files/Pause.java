package io.github.monogenic.mbc.internal.files;

import java.io.InterruptedIOException;
import java.util.concurrent.ThreadLocalRandom;

/** The wait before something is tried again. */
final class Pause {
  private Pause() {}

  /** Sleeps for about 20 ms. The time varies, so that two waiters do not stay in step. */
  static void briefly() throws InterruptedIOException {
    try {
      Thread.sleep(10 + ThreadLocalRandom.current().nextInt(20));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
