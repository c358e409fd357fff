package io.github.monogenic.mbc.internal.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/**
 * Replaces a file so that a crash at any moment leaves the old one or the new one. A write that
 * throws has left the old one.
 */
public final class AtomicFile {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Without a lock, a draft is taken for a killed writer's once it has been idle this long. */
  private static final Duration ABANDONED = Duration.ofHours(1);

  /** With a pause between them, the tries last about five seconds. */
  private static final int WINDOWS_RENAME_TRIES = 250;

  private AtomicFile() {}

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    /** Writes the content, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Writes a file, and returns once it is on the disk. A new one is its owner's alone; an old one
   * keeps its owner, group and mode.
   */
  public static void write(Path file, Content content) throws IOException {
    Target target = Target.of(file);
    Draft.deleteAll(target, Instant.now().minus(ABANDONED));
    try (Draft draft = Draft.beside(target)) {
      target.attempt(() -> Ownership.copy(target.path(), draft.path()));
      OutputStream out = new BufferedOutputStream(draft.stream(), BUFFER_BYTES);
      content.writeTo(out);
      out.flush();
      draft.finish();
      // Windows refuses to replace a file while a reader or a virus scanner has it open.
      int tries = target.isPosix() ? 1 : WINDOWS_RENAME_TRIES;
      target.attempt(
          () -> retry(tries, () -> Files.move(draft.path(), target.path(), ATOMIC_MOVE)));
    }
    syncFolder(target.folder());
  }

  /** Refuses a path that {@link #write} is sure to refuse. */
  public static void requireWritable(Path file) throws IOException {
    Path folder = Target.of(file).folder();
    if (!Files.isWritable(folder)) {
      throw new IOException("cannot write " + file + ": " + folder + " is not a writable folder");
    }
  }

  /** Repeats a step that the file system refuses, and throws its last refusal. */
  static void retry(int tries, Target.Step step) throws IOException {
    for (int left = tries - 1; left > 0; left--) {
      try {
        step.run();
        return;
      } catch (FileSystemException busy) {
        Pause.briefly();
      }
    }
    step.run();
  }

  /** Makes the rename survive a power cut, even if the thread is interrupted meanwhile. */
  private static void syncFolder(Path folder) {
    boolean interrupted = Thread.interrupted();
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (ClosedByInterruptException e) {
      syncFolder(folder);
    } catch (IOException | UnsupportedOperationException e) {
      // Windows and some network file systems cannot do it. The file is saved all the same, and a
      // caller who was told otherwise would make its change twice.
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
