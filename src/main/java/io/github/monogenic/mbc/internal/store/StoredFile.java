package io.github.monogenic.mbc.internal.store;

import io.github.monogenic.mbc.internal.files.AtomicFile;
import io.github.monogenic.mbc.internal.files.FileErrors;
import io.github.monogenic.mbc.internal.files.WriteLock;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A model or gallery on disk.
 *
 * @param kind what it holds
 * @param path where it is
 */
public record StoredFile(Envelope kind, Path path) {
  /** Checks the whole file, and only then reads it. Both passes see the same file. */
  public <T> T load(Envelope.Reader<T> content) throws IOException {
    try (FileChannel channel = open()) {
      verify(channel);
      return kind.open(
          Channels.newInputStream(channel.position(0)), channel.size(), path.toString(), content);
    } catch (IOException e) {
      throw FileErrors.reading(path, e);
    }
  }

  /**
   * Saves atomically, over nothing but an empty file or a sound one of the same kind. If it throws,
   * the file is as it was.
   */
  public void save(Envelope.Writer content) throws IOException {
    if (Files.isRegularFile(path) && Files.size(path) > 0) {
      try (FileChannel channel = open()) {
        verify(channel);
      } catch (IOException e) {
        IOException named = FileErrors.reading(path, e);
        throw named instanceof InterruptedIOException
            ? named
            : new IOException(named.getMessage() + "; it was not overwritten", e);
      }
    }
    overwrite(content);
  }

  /** The same without looking at the old file, for a caller that has just loaded it exclusively. */
  public void overwrite(Envelope.Writer content) throws IOException {
    AtomicFile.write(path, out -> kind.seal(out, content));
  }

  /** Runs an action while no other thread or process that uses this method has the file. */
  public <T> T exclusively(WriteLock.Action<T> action) throws IOException {
    return WriteLock.holding(path, action);
  }

  private FileChannel open() throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException(path + " is a folder, not a file");
    }
    return FileChannel.open(path);
  }

  private void verify(FileChannel channel) throws IOException {
    kind.verify(Channels.newInputStream(channel), channel.size(), path.toString());
  }
}
