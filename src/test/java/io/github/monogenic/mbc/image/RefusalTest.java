package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
  private static final GrayImage SMALL = Images.FACE.crop(new Box(30, 30, 24, 16));
  private static final BufferedImage RGB = Images.as(BufferedImage.TYPE_3BYTE_BGR, SMALL);

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "gif", "tiff", "pnm", "webp", "jpeg", "progressive"})
  void aFileCutAnywhereIsRefusedUnlessItsPixelsAreWhole(String form) throws IOException {
    byte[] file = Encoded.as(form, RGB);
    float[] whole = Encoded.read(file).toArray();
    for (int length = 0; length < file.length; length++) {
      try {
        assertThat(Encoded.read(Arrays.copyOf(file, length)).toArray())
            .as("%d bytes", length)
            .isEqualTo(whole);
      } catch (IOException e) {
        assertThat(e).hasMessageStartingWith("the.file: ");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "gif", "tiff", "pnm", "webp", "jpeg", "progressive"})
  void damageGetsNoExceptionButOneThatNamesTheFile(String form) throws IOException {
    byte[] file = Encoded.as(form, RGB);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 200; i++) {
      byte[] damaged = file.clone();
      damaged[random.nextInt(i % 2 == 0 ? 64 : file.length)] ^= (byte) (1 << random.nextInt(8));
      try {
        Encoded.read(damaged);
      } catch (IOException e) {
        assertThat(e).hasMessageStartingWith("the.file: ");
        refused++;
      }
    }
    assertThat(refused).isGreaterThanOrEqualTo(form.equals("png") ? 200 : 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "tiff", "pnm", "webp", "jpeg", "progressive"})
  void halfAFileIsCalledCutShort(String form) throws IOException {
    byte[] file = Encoded.as(form, Images.FACE.toBufferedImage());
    assertRefused(Arrays.copyOf(file, file.length / 2), "cut short: the file ends");
  }

  @Test
  void aWebpWhoseCanvasIsNotItsImageIsDamaged() throws IOException {
    byte[] webp = Encoded.as("webp", RGB);
    webp[25] = 1; // 256 more columns
    assertRefused(webp, "disagree on its size");
  }

  @Test
  void aJpegWithAHoleIsDamaged() throws IOException {
    byte[] jpeg = Encoded.as("jpeg", Images.FACE.toBufferedImage());
    byte[] end = Arrays.copyOfRange(jpeg, jpeg.length - 100, jpeg.length);
    assertRefused(Encoded.join(Arrays.copyOf(jpeg, jpeg.length / 2), end), "damaged");
  }

  @Test
  void otherFilesAreCalledWhatTheyAre() throws IOException {
    assertRefused(new byte[0], "empty");
    assertRefused(Encoded.text("\n<!DOCTYPE html><title>404</title>"), "a web page");
    assertRefused(Encoded.text("%PDF-1.7\n"), "PDF");
    assertRefused(Encoded.text("\0\0\0\030ftypheic\0\0\0\0mif1heic"), "HEIC");
    assertRefused(Encoded.text("\0\0\0\034ftypavif\0\0\0\0mif1miaf"), "AVIF");
    assertRefused(Encoded.text("\0\0\030\030 a video, perhaps"), "not an image");
    assertRefused(Encoded.text("\0\0\0\014jP  \r\n"), "JPEG 2000 is unsupported");
    assertRefused(Encoded.text("Please read me"), "not an image");
    assertRefused(Encoded.tiff(RGB, BaselineTIFFTagSet.TAG_NEW_SUBFILE_TYPE, 1), "raw");
  }

  @Test
  void imagesThatCannotHoldAFaceAreRefused() throws IOException {
    assertRefused(Encoded.as("png", Images.of(20, 20, (x, y) -> 128).toBufferedImage()), "flat");
    assertRefused(Encoded.as("png", Images.noise(1, 1).toBufferedImage()), "too small");
  }

  @Test
  void aClaimOfTooManyPixelsIsRefused() throws IOException {
    byte[] jpeg = Encoded.as("jpeg", RGB);
    ByteBuffer.wrap(jpeg).putInt(Encoded.find(jpeg, 0xffc0) + 5, (60_000 << 16) | 60_000);
    assertRefused(jpeg, "too large: 60000x60000");
    assertRefused(Encoded.text("P5 65536 65536 255\n"), "too large: 65536x65536");
  }

  @Test
  void aMissingFileAndAFolderAreNamed(@TempDir Path folder) {
    Path missing = folder.resolve("missing.png");
    assertThatIOException()
        .isThrownBy(() -> GrayImage.read(missing))
        .withMessage(missing + ": no such file");
    assertThatIOException()
        .isThrownBy(() -> GrayImage.read(folder))
        .withMessage(folder + ": a folder, not an image");
  }

  static void assertRefused(byte[] file, String cause) {
    assertThatIOException()
        .isThrownBy(() -> Encoded.read(file))
        .withMessageStartingWith("the.file: ")
        .withMessageContaining(cause);
  }
}
