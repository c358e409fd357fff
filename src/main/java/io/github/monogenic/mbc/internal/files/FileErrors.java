package io.github.monogenic.mbc.internal.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Puts a file's name and a cause on the system's errors, which often have only one of them. */
public final class FileErrors {
  private FileErrors() {}

  /** The error to report for a failure to read a file. */
  public static IOException reading(Path file, IOException failure) {
    if (isInterruption(failure)) {
      return interrupted(file);
    }
    if (failure instanceof NoSuchFileException) {
      return new NoSuchFileException(file.toString(), null, "no such file");
    }
    if (failure instanceof AccessDeniedException) {
      return new AccessDeniedException(file.toString(), null, "no permission to read it");
    }
    return String.valueOf(failure.getMessage()).startsWith(file.toString())
        ? failure
        : new IOException("cannot read " + file + ": " + cause(failure), failure);
  }

  static IOException writing(Path file, IOException failure) {
    return isInterruption(failure)
        ? interrupted(file)
        : new IOException("cannot write " + file + ": " + cause(failure), failure);
  }

  static boolean isInterruption(IOException failure) {
    return failure instanceof ClosedByInterruptException
        || failure instanceof FileLockInterruptionException
        || failure instanceof InterruptedIOException;
  }

  private static InterruptedIOException interrupted(Path file) {
    return new InterruptedIOException(file + ": the thread was interrupted");
  }

  private static String cause(IOException failure) {
    if (failure instanceof AccessDeniedException denied) {
      return "no permission for " + denied.getFile();
    }
    if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + " is gone";
    }
    if (failure instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    return failure.getMessage() == null ? failure.toString() : failure.getMessage();
  }
}
