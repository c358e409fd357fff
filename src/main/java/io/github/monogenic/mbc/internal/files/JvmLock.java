package io.github.monogenic.mbc.internal.files;

import java.io.IOException;
import java.io.InterruptedIOException;

/**
 * Keeps the threads of a JVM from having one lock file open at once. A POSIX lock belongs to the
 * process, and any thread that closes the file releases it.
 *
 * <p>Each class loader has its own static fields, so this uses two things that all of them share: a
 * system property names the holder while there is one, and an interned string wakes those who wait.
 */
final class JvmLock implements AutoCloseable {
  /** Copies of the library exclude each other only while they agree on this text. */
  private static final String PREFIX = "mbc.lock:";

  private final String key;

  private JvmLock(String key) {
    this.key = key;
  }

  /** Waits for the lock on a file, or for an interrupt. */
  static JvmLock acquire(Target target) throws IOException {
    String key = (PREFIX + target.path().toUri()).intern();
    String thread = Long.toString(Thread.currentThread().getId());
    synchronized (key) {
      if (thread.equals(System.getProperty(key))) {
        throw new IllegalStateException(
            target.name() + " is being updated, and is saved when that ends");
      }
      try {
        while (System.getProperty(key) != null) {
          key.wait();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw FileErrors.writing(target.name(), new InterruptedIOException());
      }
      System.setProperty(key, thread);
    }
    return new JvmLock(key);
  }

  @Override
  public void close() {
    synchronized (key) {
      System.clearProperty(key);
      key.notifyAll();
    }
  }
}
