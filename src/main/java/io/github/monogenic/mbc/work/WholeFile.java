package io.github.monogenic.mbc.work;

import io.github.monogenic.mbc.internal.files.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Writes a file of results whole or not at all, as galleries and models are saved. Thread-safe; of
 * two writers of one file, the last to finish wins.
 */
public final class WholeFile {
  private WholeFile() {}

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    /** Writes all of it to a buffered stream, which need not be flushed or closed. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Writes a file, and returns once it is on the disk. On POSIX systems a new file is its owner's
   * alone, and a replaced one keeps its owner, group and mode. If this throws, or the JVM ends
   * first, the path holds what it held before.
   *
   * @throws IOException naming the file, if it is read-only or cannot be written
   */
  public static void write(Path file, Content content) throws IOException {
    AtomicFile.write(file, content::writeTo);
  }

  /**
   * Refuses a path that is read-only, not a regular file, or not in a writable folder, so that long
   * work need not be done in vain.
   */
  public static void requireWritable(Path file) throws IOException {
    AtomicFile.requireWritable(file);
  }
}
