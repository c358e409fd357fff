package io.github.monogenic.mbc.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads in a JVM of its own, with a set heap, in which ImageIO finds no plugin. */
class SmallHeapTest {
  @TempDir Path folder;

  @Test
  void aTurnedFiftyMegapixelPhotoTakesUnderThreeHundredMegabytes() throws Exception {
    BufferedImage photo = new BufferedImage(8192, 6144, BufferedImage.TYPE_3BYTE_BGR);
    photo.getRaster().setRect(Images.as(BufferedImage.TYPE_3BYTE_BGR, Images.FACE).getRaster());
    byte[] exif = Encoded.join(Encoded.text("Exif\0\0"), Encoded.exif(6, ByteOrder.BIG_ENDIAN));
    byte[] jpeg = Encoded.withSegment(Encoded.as("jpeg", photo), 0xffe1, exif);
    assertThat(readInHeap(300, jpeg)).containsExactly("6144x8192 image");
  }

  @Test
  void aLargeFileIsNotHeldBesideItsPixels() throws Exception {
    byte[] samples = new byte[4000 * 3000 * 3];
    samples[0] = 100;
    byte[] ppm = Encoded.join(Encoded.text("P6 4000 3000 255\n"), samples);
    assertThat(readInHeap(70, ppm)).containsExactly("4000x3000 image");
  }

  @Test
  void whatCannotFitIsRefusedAndTheNextFileIsRead() throws Exception {
    byte[] webp = Encoded.as("webp", Images.FACE.toBufferedImage());
    List<String> lines = readInHeap(128, Encoded.text("P6 15000 15000 255\n"), webp);
    assertThat(lines.get(0)).contains("too large: 15000x15000", "-Xmx");
    assertThat(lines.get(1)).isEqualTo("96x120 image");
  }

  private List<String> readInHeap(int megabytes, byte[]... files) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Xmx" + megabytes + "m", "-XX:+UseG1GC", "-XX:+ExitOnOutOfMemoryError"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Reader.class.getName()));
    for (byte[] file : files) {
      command.add(Files.write(folder.resolve("image" + command.size()), file).toString());
    }
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(process.waitFor()).as(output).isZero();
    return output.lines().toList();
  }

  static final class Reader {
    private Reader() {}

    public static void main(String[] files) {
      Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
      for (String file : files) {
        try {
          GrayImage image = GrayImage.read(Path.of(file));
          Face.ofCrop(image).render(Framing.STANDARD);
          System.out.println(image);
        } catch (IOException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }
}
