package io.github.monogenic.mbc.image;

import static io.github.monogenic.mbc.image.Images.FACE;
import static io.github.monogenic.mbc.image.RefusalTest.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JpegFormsTest {
  private static final BufferedImage RGB = Images.as(BufferedImage.TYPE_3BYTE_BGR, FACE);

  @Test
  void aWebcamFrameWithoutTablesOrEndMarkerIsRead() throws IOException {
    byte[] jpeg = Encoded.as("jpeg", RGB);
    byte[] frame =
        Encoded.join(
            Arrays.copyOf(jpeg, Encoded.find(jpeg, 0xffc4)),
            Arrays.copyOfRange(jpeg, Encoded.find(jpeg, 0xffda), jpeg.length));
    assertThat(Encoded.find(frame, 0xffc4)).isNegative();
    assertSame(frame, jpeg);
    assertSame(Arrays.copyOf(frame, frame.length - 2), jpeg);
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "progressive"})
  void onlyTheEndMarkerMayBeMissing(String form) throws IOException {
    byte[] jpeg = Encoded.as(form, RGB);
    assertSame(Arrays.copyOf(jpeg, jpeg.length - 1), jpeg);
    assertSame(Arrays.copyOf(jpeg, jpeg.length - 2), jpeg);
    assertRefused(Arrays.copyOf(jpeg, jpeg.length - 4), "cut short");
  }

  @Test
  void aProgressiveFileCutBetweenScansIsRefused() throws IOException {
    byte[] jpeg = Encoded.as("progressive", RGB);
    int[] scans =
        IntStream.range(0, jpeg.length - 1)
            .filter(i -> jpeg[i] == (byte) 0xff && jpeg[i + 1] == (byte) 0xda)
            .toArray();
    assertThat(scans).hasSizeGreaterThan(5);
    for (int scan : scans) {
      assertRefused(Arrays.copyOf(jpeg, scan), "cut short");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0xc3, lossless JPEG",
    "1, 0xf7, lossless JPEG",
    "1, 0xc5, hierarchical JPEG",
    "1, 0xc9, arithmetic coding",
    "1, 0xca, arithmetic coding",
    "4, 12, 12-bit JPEG"
  })
  void otherCodingsAreNamed(int place, int value, String name) throws IOException {
    byte[] jpeg = Encoded.as("jpeg", RGB);
    jpeg[Encoded.find(jpeg, 0xffc0) + place] = (byte) value;
    assertRefused(jpeg, name + " is unsupported");
  }

  private static void assertSame(byte[] file, byte[] whole) throws IOException {
    assertThat(Encoded.read(file).toArray()).isEqualTo(Encoded.read(whole).toArray());
  }
}
