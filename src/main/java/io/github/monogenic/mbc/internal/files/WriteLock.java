package io.github.monogenic.mbc.internal.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Set;

/**
 * Makes a file's writers take turns, across threads, class loaders and processes. The lock is on an
 * empty file beside it, since each save replaces the file itself.
 */
public final class WriteLock {
  /**
   * Any user who can reach the lock file may take it, so that it stays usable whoever made it and
   * whoever is given the file later. Being able to read it would be enough to hold writers up.
   */
  private static final Set<PosixFilePermission> MODE = PosixFilePermissions.fromString("rw-rw-rw-");

  private WriteLock() {}

  /** Work on a file. */
  @FunctionalInterface
  public interface Action<T> {
    /** Does the work. */
    T run() throws IOException;
  }

  /** Waits for the lock, or for an interrupt, and then runs an action. */
  @SuppressWarnings("try") // The JVM's lock is held, and not otherwise used.
  public static <T> T holding(Path file, Action<T> action) throws IOException {
    Target target = Target.of(file);
    try (JvmLock ours = JvmLock.acquire(target)) {
      FileChannel channel = open(target);
      try {
        target.attempt(() -> lock(channel));
        Draft.deleteAll(target, Instant.MAX);
        return action.run();
      } finally {
        release(channel);
      }
    }
  }

  private static FileChannel open(Target target) throws IOException {
    Path lockFile = target.folder().resolve(target.hiddenName("lock"));
    try {
      create(lockFile);
      share(lockFile);
      return FileChannel.open(lockFile, WRITE, NOFOLLOW_LINKS);
    } catch (IOException e) {
      throw FileErrors.writing(target.name(), e);
    }
  }

  private static void create(Path lockFile) throws IOException {
    try {
      Files.createFile(lockFile);
    } catch (FileAlreadyExistsException e) {
      // It is never deleted: a waiter would then lock a file that newcomers cannot see.
    }
  }

  private static void share(Path lockFile) {
    if (Ownership.applies(lockFile)) {
      try {
        PosixFileAttributeView view = Ownership.view(lockFile);
        PosixFileAttributes present = view.readAttributes();
        if (present.isRegularFile() && present.size() == 0 && !present.permissions().equals(MODE)) {
          view.setPermissions(MODE);
        }
      } catch (IOException e) {
        // Only its owner can change its mode. Opening it tells whether that matters.
      }
    }
  }

  private static void lock(FileChannel channel) throws IOException {
    while (!awaitLock(channel)) {
      Pause.briefly();
    }
  }

  private static boolean awaitLock(FileChannel channel) throws IOException {
    try {
      return channel.lock().isValid();
    } catch (OverlappingFileLockException e) {
      // This JVM holds it under another path, as through a second mount of the folder.
      return false;
    } catch (IOException e) {
      if (FileErrors.isInterruption(e)) {
        throw e;
      }
      // The kernel knows no threads, so it sees a deadlock where two processes each hold one file
      // and wait for another. A try that does not wait escapes that, and repeats any real error.
      return channel.tryLock() != null;
    }
  }

  private static void release(FileChannel channel) {
    try {
      channel.close();
    } catch (IOException e) {
      // The lock ends with the descriptor all the same, and the action's outcome must stand.
    }
  }
}
