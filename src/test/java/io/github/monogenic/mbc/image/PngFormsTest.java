package io.github.monogenic.mbc.image;

import static io.github.monogenic.mbc.image.RefusalTest.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngFormsTest {
  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0", "2, 1", "2, 2", "4, 0", "4, 7", "8, 130", "16, 33410"})
  void aTransparentGreyIsWhiteAtAnyDepth(int bits, int transparent) throws IOException {
    int maximum = (1 << bits) - 1;
    GrayImage ramp = Images.of(16, 16, (x, y) -> x + 16 * y);
    int[] samples = Images.samples(ramp, maximum).toArray();
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    for (int y = 0; y < 16; y++) {
      rows.write(0); // no filter
      rows.writeBytes(Encoded.packed(bits, Arrays.stream(samples, 16 * y, 16 * y + 16)));
    }
    byte[] png =
        Encoded.join(
            Encoded.text("\211PNG\r\n\032\n"),
            Encoded.pngChunk(
                "IHDR", ByteBuffer.allocate(13).putInt(16).putInt(16).put((byte) bits).array()),
            Encoded.pngChunk("tRNS", Encoded.packed(16, IntStream.of(transparent))),
            Encoded.pngChunk("IDAT", Encoded.deflated(rows.toByteArray())),
            Encoded.pngChunk("IEND", new byte[0]));
    if (bits == 1) {
      assertRefused(png, "blank"); // Its black is transparent, and the rest is white.
      return;
    }
    GrayImage expected =
        Images.of(
            16,
            16,
            (x, y) -> {
              int sample = samples[(int) (x + 16 * y)];
              return sample == transparent ? 255 : sample * 255.0 / maximum;
            });
    assertThat(samples).contains(transparent);
    assertThat(Images.largestDifference(Encoded.read(png), expected)).isLessThan(0.01);
  }
}
