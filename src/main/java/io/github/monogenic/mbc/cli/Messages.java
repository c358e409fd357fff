package io.github.monogenic.mbc.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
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

  /** Such as "strangers score as high about 1 time in 2,500". */
  static String chance(double chance) {
    return "strangers score as high " + frequency(chance);
  }

  private static String frequency(double chance) {
    if (chance > 0.5) {
      return "more often than not";
    } else if (chance < 1e-6) {
      return "under 1 time in a million";
    }
    long times = BigDecimal.valueOf(Math.round(1 / chance)).round(new MathContext(2)).longValue();
    return String.format(Locale.ROOT, "about 1 time in %,d", times);
  }

  /** Such as "quality 31, unfit: blurred, too-dark". */
  static String of(Quality quality) {
    return "quality "
        + quality.score()
        + (quality.fit()
            ? ", fit"
            : quality.defects().stream()
                .map(Defect::label)
                .collect(joining(", ", ", unfit: ", "")));
  }

  /** Such as "template 7 (ada/1.jpg)". */
  static String of(GalleryEntry entry) {
    return "template " + entry.id() + entry.label().map(label -> " (" + label + ")").orElse("");
  }

  static String calibrations(Mbc mbc) {
    return count(mbc.calibrations(), "calibration");
  }

  static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  static String faces(int count) {
    return count(count, "face");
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
