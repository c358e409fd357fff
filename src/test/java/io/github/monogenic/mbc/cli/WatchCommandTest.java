package io.github.monogenic.mbc.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatchCommandTest {
  private static final String HEADER = "YUV4MPEG2 W320 H240 F25:1 Cmono\n";

  @TempDir static Path folder;
  private static Path gallery;
  private static Path member;

  @BeforeAll
  static void enrol() throws IOException {
    gallery = folder.resolve("door.mbc");
    member = Pictures.write(folder.resolve("ada.png"), Pictures.WORLD.photo(0, 0));
    Outcome.ok("enroll", gallery, "--person", "ada", member);
  }

  @Test
  void eachVisitIsOneLine() throws IOException {
    Path video = video(HEADER, frames(0, 12), frames(5, 12));
    Outcome outcome = Outcome.ok("watch", gallery, video, "--json");
    assertThat(outcome.each("person")).containsExactly("ada", "null");
    assertThat(outcome.each("track")).containsExactly("1", "2");
    assertThat(outcome.lines().get(1).get("frame").getAsInt()).isBetween(12, 22);
    assertThat(Outcome.ok("watch", gallery, video).out())
        .contains("frame 0, track 1 at ", ": ada; ", "(unknown)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gray",
        "gray9le",
        "gray10le",
        "gray12le",
        "gray16le",
        "yuv411p",
        "yuv420p",
        "yuvj420p",
        "yuv422p",
        "yuv444p",
        "yuva444p",
        "yuv420p9le",
        "yuv420p10le",
        "yuv422p12le",
        "yuv444p14le",
        "yuv444p16le"
      })
  void everyLayoutOfFfmpegsGivesTheGreysThatWentIn(String format) throws Exception {
    // Odd sides round the colour planes up. ffmpeg 5 itself miswrites odd widths of deep colour.
    Box part = new Box(0, 0, format.endsWith("le") ? 318 : 317, 239);
    Path video = ffmpeg("-vf", "crop=" + part.width() + ":239:0:0", "-pix_fmt", format);
    float[] expected = GrayImage.read(member).crop(part).toArray();
    try (InputStream in = Files.newInputStream(video)) {
      Y4mReader reader = new Y4mReader(in);
      while (reader.next()) {
        assertThat(
                IntStream.range(0, expected.length)
                    .mapToDouble(i -> Math.abs((reader.luma[i] & 255) - expected[i]))
                    .max()
                    .orElseThrow())
            .isLessThanOrEqualTo(2);
      }
      assertThat(reader.frames()).isEqualTo(3);
    }
  }

  @Test
  void aTurnedCameraIsSetUpright() throws Exception {
    Path video = ffmpeg("-vf", "hflip,transpose=cclock", "-pix_fmt", "yuv420p");
    assertThat(
            Outcome.of("watch", gallery, video, "--json", "--turn", 90, "--mirror").each("person"))
        .containsExactly("ada");
    Outcome.of("watch", gallery, video, "--turn", 90, "--smallest-face", 400)
        .exited(0, "no face was found in 3 frames");
  }

  @Test
  void aStreamCutShortKeepsItsDecisionsAndSaysWhere() throws IOException {
    byte[] frames = frames(5, 3);
    for (int missing : List.of(1, 320 * 240, 320 * 240 + 3)) {
      Path video = video(HEADER, Arrays.copyOf(frames, frames.length - missing));
      Outcome outcome =
          Outcome.of("watch", gallery, video, "--json")
              .exited(1, video + ": the stream is cut short in frame 2");
      assertThat(outcome.each("person")).containsExactly("null");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | the stream is empty",
        "RIFF1234AVI LIST | not a YUV4MPEG2 stream",
        "YUV4MPEG2 W32 | cut short in its header",
        "YUV4MPEG2 W32; | gives no height",
        "YUV4MPEG2 W99999 H2; | from 1 to 8192, not 99999",
        "YUV4MPEG2 W2 H2 C410; | '410' is not supported",
        "YUV4MPEG2 W2 H2 Cmono;FRAME;123456FRAME; | frame 1 does not begin"
      })
  void aBadStreamIsRefusedWithItsCause(String text, String cause) throws IOException {
    Outcome.of("watch", gallery, video(text.replace(';', '\n'))).exited(1, cause);
  }

  @Test
  void wrongUsageIsRefused() {
    Outcome.of("watch", gallery, "-", "--turn", 45).exited(2, "multiple of 90");
    Outcome.of("watch", gallery, "-", "--smallest-face", 10).exited(2, "at least 40");
    Outcome.of("watch", gallery, folder.resolve("none.y4m")).exited(1, "no such file");
  }

  @Test
  void aHundredThousandFramesFromAPipeFitInASmallHeap() throws Exception {
    Path output = folder.resolve("watched.txt");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx40m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "watch",
                gallery.toString(),
                "-",
                "--smallest-face",
                "70")
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    GrayImage face =
        Face.ofEyes(Pictures.WORLD.photo(0, 0), Pictures.WORLD.eyes(0, 0))
            .render(new Framing(96, 96, 0.36, 0.38, 1));
    byte[] present = frame(face);
    byte[] absent = frame(GrayImage.of(96, 96, new byte[96 * 96]));
    try (OutputStream pipe = java.getOutputStream()) {
      pipe.write("YUV4MPEG2 W96 H96 Cmono\n".getBytes(US_ASCII));
      for (int i = 0; i < 100_000; i++) {
        pipe.write(i % 1000 < 10 ? present : absent);
      }
    }
    assertThat(java.waitFor()).as(Files.readString(output)).isZero();
    assertThat(Files.readAllLines(output)).hasSize(100).allMatch(line -> line.contains("ada"));
  }

  private static byte[] frames(int person, int count) {
    byte[] frame = frame(Pictures.WORLD.photo(person, 0));
    ByteBuffer frames = ByteBuffer.allocate(count * frame.length);
    while (frames.hasRemaining()) {
      frames.put(frame);
    }
    return frames.array();
  }

  private static byte[] frame(GrayImage image) {
    byte[] luma =
        (byte[])
            image
                .toBufferedImage()
                .getRaster()
                .getDataElements(0, 0, image.width(), image.height(), null);
    return ByteBuffer.allocate(6 + luma.length).put("FRAME\n".getBytes(US_ASCII)).put(luma).array();
  }

  private static Path video(String header, byte[]... parts) throws IOException {
    Path file = folder.resolve("video.y4m");
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(header.getBytes(US_ASCII));
      for (byte[] part : parts) {
        out.write(part);
      }
    }
    return file;
  }

  /** Three frames of the member, as ffmpeg writes them. */
  private static Path ffmpeg(String... options) throws IOException, InterruptedException {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "ffmpeg"))),
        "ffmpeg is not installed");
    Path file = folder.resolve("ffmpeg.y4m");
    List<String> words =
        new ArrayList<>(
            List.of(
                "ffmpeg", "-v", "error", "-nostdin", "-y", "-loop", "1", "-i", member.toString()));
    words.addAll(List.of(options));
    words.addAll(List.of("-frames:v", "3", "-strict", "-1", file.toString()));
    Process ffmpeg = new ProcessBuilder(words).redirectErrorStream(true).start();
    String said = new String(ffmpeg.getInputStream().readAllBytes(), US_ASCII);
    assertThat(ffmpeg.waitFor()).as(said).isZero();
    return file;
  }
}
