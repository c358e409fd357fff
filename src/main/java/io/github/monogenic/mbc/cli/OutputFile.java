package io.github.monogenic.mbc.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.work.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A file to be written, checked before the work starts. It replaces only an earlier output of its
 * own kind, so a slip of the hand costs no gallery, model or list.
 */
final class OutputFile {
  private static final int HEAD_BYTES = 128;

  private final Path path;

  private OutputFile(Path path) {
    this.path = path;
  }

  /** An output whose kind always has the same mark among its first bytes. */
  static OutputFile of(Path path, String kind, String mark) throws IOException {
    if (holdsData(path)) {
      try (InputStream in = Files.newInputStream(path)) {
        if (!new String(in.readNBytes(HEAD_BYTES), ISO_8859_1).contains(mark)) {
          throw new IOException(refusal(path, kind));
        }
      }
    }
    return new OutputFile(path);
  }

  /** An output that people edit, which therefore replaces nothing. */
  static OutputFile fresh(Path path) throws IOException {
    if (holdsData(path)) {
      throw new IOException(path + " exists and may hold your work, so it is not overwritten");
    }
    return new OutputFile(path);
  }

  /** Makes sure that a model can be saved without the loss of anything but an earlier model. */
  static void checkForModel(Path path) throws IOException {
    if (holdsData(path)) {
      try {
        Mbc.load(path);
      } catch (IOException e) {
        throw new IOException(refusal(path, "a model") + " (" + Messages.of(e) + ")", e);
      }
    }
  }

  static boolean hasExtension(Path path, String extension) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
  }

  /** Writes the whole file or nothing, and a new one for its owner alone: it may hold faces. */
  void write(WholeFile.Content content) throws IOException {
    try {
      WholeFile.write(path, content);
    } catch (Console.ClosedException e) {
      throw new IOException(path + " was not written, as standard output was closed", e);
    }
  }

  private static boolean holdsData(Path path) throws IOException {
    WholeFile.requireWritable(path);
    return Files.exists(path) && Files.size(path) > 0;
  }

  private static String refusal(Path path, String kind) {
    return path + " exists and is not " + kind + ", so it is not overwritten";
  }
}
