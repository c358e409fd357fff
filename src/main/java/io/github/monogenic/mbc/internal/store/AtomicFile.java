package io.github.monogenic.mbc.internal.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.regex.Pattern;

/** Replaces a file so that a crash at any moment leaves the old one or the new one. */
public final class AtomicFile {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Without a lock, a draft is taken for a killed writer's once it has been idle this long. */
  private static final Duration ABANDONED = Duration.ofHours(1);

  private AtomicFile() {}

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    /** Writes the content, and leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes a file that only its owner can read, and returns once it is on the disk. */
  public static void write(Path file, Content content) throws IOException {
    Path target = resolve(file);
    deleteDrafts(target, Instant.now().minus(ABANDONED));
    Path draft = newDraft(target);
    try {
      try (FileChannel channel = FileChannel.open(draft, WRITE)) {
        OutputStream out =
            new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, target, ATOMIC_MOVE);
      syncFolder(folderOf(target));
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Deletes the drafts that killed writers left beside a file, which may hold what the file no
   * longer should: those last written to before a time.
   */
  static void deleteDrafts(Path target, Instant before) throws IOException {
    String draftName = Pattern.quote(draftPrefix(target)) + "\\d+\\.tmp";
    try (var drafts =
        Files.newDirectoryStream(
            folderOf(target), path -> path.getFileName().toString().matches(draftName))) {
      for (Path draft : drafts) {
        if (Instant.ofEpochMilli(draft.toFile().lastModified()).isBefore(before)) {
          Files.deleteIfExists(draft);
        }
      }
    }
  }

  /** The file's one real path, so that a link stays a link and all names share a lock. */
  static Path resolve(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file");
    }
    if (Files.exists(file)) {
      if (!Files.isRegularFile(file)) {
        throw new IOException(file + " is not a regular file");
      }
      return file.toRealPath();
    }
    if (Files.isSymbolicLink(file) && Files.notExists(file)) {
      return resolve(file.resolveSibling(Files.readSymbolicLink(file)));
    }
    Path folder = folderOf(file.toAbsolutePath());
    if (!Files.isDirectory(folder)) {
      throw new IOException("cannot write " + file + ": there is no folder " + folder);
    }
    return folder.toRealPath().resolve(file.getFileName());
  }

  private static Path newDraft(Path target) throws IOException {
    try {
      // A temporary file is its owner's alone from the moment it exists.
      return Files.createTempFile(folderOf(target), draftPrefix(target), ".tmp");
    } catch (AccessDeniedException e) {
      throw new IOException("cannot write " + target + ": no permission for its folder", e);
    }
  }

  private static String draftPrefix(Path target) {
    return "." + target.getFileName() + ".";
  }

  private static Path folderOf(Path absolute) {
    return Objects.requireNonNull(absolute.getParent());
  }

  /** Makes the rename durable. Only POSIX systems can open a folder, and only they need to. */
  private static void syncFolder(Path folder) throws IOException {
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (FileChannel channel = FileChannel.open(folder, READ)) {
        channel.force(true);
      }
    }
  }
}
