package io.github.monogenic.mbc.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;

/**
 * A file that may be written.
 *
 * @param name what its user called it
 * @param path its one real path, so that a link stays a link and all its names share a lock
 */
record Target(Path name, Path path) {
  /** One operation on the file system. */
  @FunctionalInterface
  interface Step {
    void run() throws IOException;
  }

  /** Refuses anything but a writable file, or a new name in a folder. */
  static Target of(Path file) throws IOException {
    Target target = new Target(file, resolve(file));
    target.attempt(target::requireWritable);
    return target;
  }

  Path folder() {
    return folderOf(path);
  }

  /** The name of a hidden file that belongs to this one. */
  String hiddenName(String ending) {
    return "." + path.getFileName() + "." + ending;
  }

  boolean isPosix() {
    return Ownership.applies(path);
  }

  /** Runs a step, and names this file if it fails. */
  void attempt(Step step) throws IOException {
    try {
      step.run();
    } catch (IOException e) {
      throw FileErrors.writing(name, e);
    }
  }

  /** A rename ignores the file's mode, and so does root, so the mode is checked here. */
  private void requireWritable() throws IOException {
    if (!Files.exists(path)) {
      return;
    }
    if (isPosix()
        && !Files.getPosixFilePermissions(path).contains(PosixFilePermission.OWNER_WRITE)) {
      throw new IOException("it is read-only");
    }
    if (!Files.isWritable(path)) {
      throw new IOException("it is read-only for this user");
    }
  }

  private static Path resolve(Path file) throws IOException {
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

  private static Path folderOf(Path absolute) {
    return Objects.requireNonNull(absolute.getParent());
  }
}
