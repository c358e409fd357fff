package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.monogenic.mbc.RealFaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One real face, as other programs saved it. */
class RealFormsTest {
  private static final String EXPECTED = ".expected.pgm";

  @Test
  void exactFormsGiveTheOriginal() throws IOException {
    float[] original = GrayImage.read(RealFaces.path("att/s7/3.pgm")).toArray();
    for (Path file : forms("forms/exact")) {
      assertThat(GrayImage.read(file).toArray()).as("%s", file).isEqualTo(original);
    }
  }

  @Test
  void closeFormsAreNearIt() throws IOException {
    GrayImage original = GrayImage.read(RealFaces.path("att/s7/3.pgm")).resize(46, 56);
    for (Path file : forms("forms/close")) {
      double difference = Images.largestDifference(GrayImage.read(file).resize(46, 56), original);
      assertThat(difference).as("%s", file).isLessThan(8);
    }
  }

  @Test
  void refusedFormsAreNamed() throws IOException {
    for (Path file : forms("forms/refused")) {
      assertThatIOException()
          .isThrownBy(() -> GrayImage.read(file))
          .withMessageStartingWith(file + ": ");
    }
  }

  @Test
  void pairedFormsGiveTheirPixels() throws IOException {
    for (Path file : forms("paired-forms/read")) {
      assertThat(meanError(file)).as("%s", file).isLessThan(0.5);
    }
  }

  @Test
  void rareFormsAreReadOrCalledUnsupported() throws IOException {
    for (Path file : forms("paired-forms/read-or-refuse")) {
      if (file.endsWith("arithmetic.jpg")) {
        assertThatIOException()
            .isThrownBy(() -> GrayImage.read(file))
            .withMessageContaining("arithmetic coding is unsupported");
      } else {
        assertThat(meanError(file)).as("%s", file).isLessThan(3);
      }
    }
  }

  private static double meanError(Path file) throws IOException {
    return Images.meanDifference(GrayImage.read(file), GrayImage.read(Path.of(file + EXPECTED)));
  }

  private static List<Path> forms(String kind) throws IOException {
    try (Stream<Path> files = Files.list(RealFaces.path(kind))) {
      List<Path> all = files.filter(file -> !file.toString().endsWith(EXPECTED)).toList();
      assertThat(all).isNotEmpty();
      return all;
    }
  }
}
