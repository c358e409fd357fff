package io.github.monogenic.mbc.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** Images in a JVM that has only the java.base module. */
class WithoutDesktopTest {
  @Test
  void framesAndFacesWorkAndTheRestNamesTheModule() throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules=java.base",
                "--class-path=" + System.getProperty("java.class.path"),
                Kiosk.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> lines =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    assertThat(lines).hasSize(5).startsWith("112x112 image", "112x112 image");
    assertThat(lines.subList(2, 5))
        .allMatch(line -> line.contains("needs the java.desktop module"));
  }

  static final class Kiosk {
    private Kiosk() {}

    public static void main(String[] args) {
      ByteBuffer buffer = ByteBuffer.allocateDirect(64 * 48).put(30 * 64 + 30, (byte) 200);
      GrayImage frame = FrameLayout.nv21(64, 48).turned(90).view(buffer);
      Eyes eyes = new Eyes(new Point(14, 25), new Point(34, 26));
      print(() -> Face.ofEyes(frame, eyes).render(Framing.STANDARD));
      print(() -> Face.ofCrop(frame).render(Framing.STANDARD));
      print(() -> GrayImage.read(Path.of("face.png")));
      print(() -> GrayImage.read(InputStream.nullInputStream(), "upload"));
      print(() -> frame.toBufferedImage());
    }

    private static void print(Callable<Object> call) {
      try {
        System.out.println(call.call());
      } catch (Exception e) {
        System.out.println(e.getMessage());
      }
    }
  }
}
