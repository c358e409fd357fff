package io.github.monogenic.mbc.cli;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.LabelledFace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ParameterException;

/** Errors and numbers in words for people. */
final class Messages {
  static final String CROPPED_HINT = "if the image is a face already, pass --cropped";

  private Messages() {}

  static String of(Throwable error) {
    if (error instanceof UncheckedIOException unchecked) {
      return of(requireNonNull(unchecked.getCause()));
    } else if (error instanceof NoFaceException) {
      return error.getMessage() + "; " + CROPPED_HINT;
    } else if (error instanceof NoSuchFileException missing && missing.getReason() == null) {
      return missing.getFile() + ": no such file or folder";
    } else if (error instanceof AccessDeniedException denied && denied.getReason() == null) {
      return denied.getFile() + ": permission denied";
    } else if (error instanceof OutOfMemoryError) {
      return "out of memory in a heap of "
          + (Runtime.getRuntime().maxMemory() >> 20)
          + " MB; give Java more, as with JAVA_OPTS=-Xmx8g, or use fewer --threads";
    }
    boolean expected =
        error instanceof IOException
            || error instanceof IllegalArgumentException
            || error instanceof IllegalStateException
            || error instanceof ParameterException;
    return expected && error.getMessage() != null ? error.getMessage() : "unexpected " + error;
  }

  static String score(double score) {
    return String.format(Locale.ROOT, "%.4f", score);
  }

  static String faces(int count) {
    return count + (count == 1 ? " face" : " faces");
  }

  static String people(int count) {
    return count + (count == 1 ? " person" : " people");
  }

  static int peopleIn(List<? extends LabelledFace> faces) {
    return (int) faces.stream().map(LabelledFace::person).distinct().count();
  }

  /** Such as "40 faces of 8 people". */
  static String of(List<? extends LabelledFace> faces) {
    return faces(faces.size()) + " of " + people(peopleIn(faces));
  }
}
