package io.github.monogenic.mbc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Commands whose reader has gone, as head does. The last image is bad, to show if it is reached.
 */
class ClosedOutputTest {
  @TempDir Path faces;
  @TempDir Path outputs;
  private Path good;
  private Path bad;

  @BeforeEach
  void drawFaces() throws IOException {
    good = Pictures.crop(faces.resolve("ann/1.png"), 0, 0);
    bad = Files.writeString(faces.resolve("ann/2.png"), "not an image");
  }

  @Test
  void identifyEndsQuietly() {
    Path gallery = outputs.resolve("people.mbc");
    Outcome.ok("enroll", gallery, "--person", "ann", good, "--cropped");
    assertThat(unread("identify", gallery, good, bad).exited(0).err()).isEmpty();
  }

  @Test
  void extractEndsAndSaysThatItWroteNothing() {
    Outcome outcome = unread("extract", faces, "--out", outputs.resolve("features.npy"));
    assertThat(outcome.exited(1, "features.npy was not written").err()).doesNotContain("2.png");
    assertThat(outputs).isEmptyDirectory();
  }

  private static Outcome unread(Object... args) {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException("Broken pipe");
          }

          @Override
          public void write(byte[] bytes, int offset, int count) throws IOException {
            write(0);
          }
        };
    StringWriter err = new StringWriter();
    Console console =
        new Console(new OutputStreamWriter(closed, StandardCharsets.UTF_8), err, false);
    String[] words =
        Stream.concat(Stream.of(args), Stream.of("--cropped", "--threads", 1))
            .map(Object::toString)
            .toArray(String[]::new);
    return new Outcome(Commands.run(console, words), "", err.toString());
  }
}
