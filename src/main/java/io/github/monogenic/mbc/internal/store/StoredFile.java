package io.github.monogenic.mbc.internal.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A model or gallery on disk.
 *
 * @param kind what it holds
 * @param path where it is
 */
public record StoredFile(Envelope kind, Path path) {
  /** A file lock is the whole process's, so its threads must take turns by other means. */
  private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

  /** Work on a file. */
  @FunctionalInterface
  public interface Action<T> {
    /** Does it. */
    T run() throws IOException;
  }

  /** Checks the whole file, and only then reads it. Both passes see the same file. */
  public <T> T load(Envelope.Reader<T> content) throws IOException {
    try (FileChannel channel = openVerified()) {
      return kind.open(
          Channels.newInputStream(channel.position(0)), channel.size(), path.toString(), content);
    } catch (ClosedByInterruptException e) {
      throw interrupted();
    }
  }

  /** Saves atomically, over nothing but an empty file or a sound one of the same kind. */
  public void save(Envelope.Writer content) throws IOException {
    if (Files.isRegularFile(path) && Files.size(path) > 0) {
      try {
        openVerified().close();
      } catch (ClosedByInterruptException e) {
        throw interrupted();
      } catch (IOException e) {
        throw new IOException(e.getMessage() + "; it was not overwritten", e);
      }
    }
    try {
      AtomicFile.write(path, out -> kind.seal(out, content));
    } catch (ClosedByInterruptException e) {
      throw interrupted();
    }
  }

  /**
   * Runs an action while no other thread or process that uses this method has the file. The lock is
   * on an empty file beside it, since the file itself is replaced by each save.
   */
  public <T> T exclusively(Action<T> action) throws IOException {
    Path target = AtomicFile.resolve(path);
    Path lockFile = target.resolveSibling("." + target.getFileName() + ".lock");
    Object turn = TURNS.computeIfAbsent(target, any -> new Object());
    if (Thread.holdsLock(turn)) {
      throw new IllegalStateException(path + " is being updated, and is saved when that ends");
    }
    synchronized (turn) {
      try (FileChannel channel = FileChannel.open(lockFile, CREATE, WRITE)) {
        channel.lock();
        AtomicFile.deleteDrafts(target, Instant.MAX);
        return action.run();
      } catch (FileLockInterruptionException e) {
        throw interrupted();
      } catch (AccessDeniedException e) {
        throw new IOException("cannot change " + path + ": no permission for " + e.getFile(), e);
      }
    }
  }

  private InterruptedIOException interrupted() {
    return new InterruptedIOException(path + ": the thread was interrupted");
  }

  private FileChannel openVerified() throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException(path + " is a folder, not a file");
    }
    FileChannel channel;
    try {
      channel = FileChannel.open(path);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(path.toString(), null, "no such file");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(path.toString(), null, "no permission to read it");
    }
    try {
      kind.verify(Channels.newInputStream(channel), channel.size(), path.toString());
      return channel;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }
}
