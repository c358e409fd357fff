package io.github.monogenic.mbc.internal.files;

import java.nio.file.FileSystems;
import java.nio.file.Path;

/**
 * Deletes a file if the JVM ends, as on SIGTERM or Ctrl-C, before this is cancelled.
 *
 * <p>{@link java.io.File#deleteOnExit} acts after all shutdown hooks, so an application's hook can
 * still wait for a save to finish. But it remembers each name for good, so it is called only once
 * the JVM is ending, by a hook that is removed on cancelling.
 */
final class DeletionAtExit {
  private final Thread hook;

  private DeletionAtExit(Thread hook) {
    this.hook = hook;
  }

  static DeletionAtExit of(Path file) {
    Thread hook = new Thread(() -> schedule(file), "mbc draft deletion");
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyEnding) {
      schedule(file);
    }
    return new DeletionAtExit(hook);
  }

  void cancel() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyEnding) {
      // The hook runs, and finds no file.
    }
  }

  private static void schedule(Path file) {
    if (file.getFileSystem().equals(FileSystems.getDefault())) {
      file.toFile().deleteOnExit();
    }
  }
}
