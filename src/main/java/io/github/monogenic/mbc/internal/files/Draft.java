package io.github.monogenic.mbc.internal.files;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** The hidden file that is written first, and then renamed. If it is not, closing deletes it. */
final class Draft implements AutoCloseable {
  private final Target target;
  private final Path path;
  private final FileChannel channel;
  private final DeletionAtExit deletion;

  private Draft(Target target, Path path, FileChannel channel, DeletionAtExit deletion) {
    this.target = target;
    this.path = path;
    this.channel = channel;
    this.deletion = deletion;
  }

  static Draft beside(Target target) throws IOException {
    String number = Long.toUnsignedString(ThreadLocalRandom.current().nextLong());
    Path path = target.folder().resolve(target.hiddenName(number + ".tmp"));
    DeletionAtExit deletion = DeletionAtExit.of(path);
    try {
      FileChannel channel =
          FileChannel.open(path, Set.of(CREATE_NEW, WRITE), Ownership.ownerOnly(path));
      return new Draft(target, path, channel, deletion);
    } catch (IOException e) {
      deletion.cancel();
      throw FileErrors.writing(
          target.name(),
          e instanceof AccessDeniedException
              ? new IOException("no permission for its folder", e)
              : e);
    }
  }

  /**
   * Deletes the drafts of a file that were last written to before a time. Killed writers leave
   * them, and they may hold a person who has since been removed.
   */
  static void deleteAll(Target target, Instant before) {
    Pattern name = Pattern.compile(Pattern.quote(target.hiddenName("")) + "\\d+\\.tmp");
    try (DirectoryStream<Path> drafts =
        Files.newDirectoryStream(
            target.folder(), path -> name.matcher(path.getFileName().toString()).matches())) {
      drafts.forEach(draft -> delete(draft, before));
    } catch (IOException | DirectoryIteratorException e) {
      // A folder that cannot be listed may still be written to.
    }
  }

  Path path() {
    return path;
  }

  /** An unbuffered stream into the draft, whose errors name the file that it will become. */
  OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int count) throws IOException {
        ByteBuffer left = ByteBuffer.wrap(bytes, offset, count);
        while (left.hasRemaining()) {
          target.attempt(() -> channel.write(left));
        }
      }
    };
  }

  /** Ends the writing, and returns once all of it is on the disk. */
  void finish() throws IOException {
    target.attempt(() -> channel.force(true));
    target.attempt(channel::close);
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      delete(path, Instant.MAX);
      deletion.cancel();
    }
  }

  private static void delete(Path draft, Instant ifWrittenBefore) {
    try {
      if (Files.getLastModifiedTime(draft).toInstant().isBefore(ifWrittenBefore)) {
        Files.delete(draft);
      }
    } catch (IOException e) {
      // It is gone already, or another user's. Neither is a reason to fail a save.
    }
  }
}
