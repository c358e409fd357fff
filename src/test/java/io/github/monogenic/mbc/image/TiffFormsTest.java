package io.github.monogenic.mbc.image;

import static io.github.monogenic.mbc.image.Images.FACE;
import static io.github.monogenic.mbc.image.RefusalTest.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiffFormsTest {
  private static final int BITS = 258;
  private static final int COMPRESSION = 259;
  private static final int COLOURS = 262;
  private static final int FILL_ORDER = 266;
  private static final int SAMPLES = 277;
  private static final int PREDICTOR = 317;
  private static final int EXTRA_SAMPLES = 338;
  private static final int SAMPLE_FORMAT = 339;
  private static final int DEFLATE = 8;

  @Test
  void sixteenBitsWithAPredictorAreRead() throws IOException {
    int[] values = Images.samples(FACE, 65_535).toArray();
    IntStream steps =
        IntStream.range(0, values.length).map(i -> values[i] - (i % 96 == 0 ? 0 : values[i - 1]));
    byte[] strip = Encoded.deflated(Encoded.packed(16, steps));
    assertReads(tiff(strip, Map.of(BITS, 16, COMPRESSION, DEFLATE, PREDICTOR, 2)), 0.01);
  }

  @Test
  void theLowestBitMayComeFirst() throws IOException {
    byte[] strip = Encoded.deflated(Encoded.packed(8, grey()));
    for (int i = 0; i < strip.length; i++) {
      strip[i] = (byte) (Integer.reverse(strip[i]) >>> 24);
    }
    assertReads(tiff(strip, Map.of(COMPRESSION, DEFLATE, FILL_ORDER, 2)), 0);
  }

  @Test
  void labIsConverted() throws IOException {
    IntStream lab = grey().flatMap(v -> IntStream.of(lightness(v), 0, 0));
    GrayImage read = Encoded.read(tiff(Encoded.packed(8, lab), Map.of(COLOURS, 8, SAMPLES, 3)));
    // The plugin's conversion is approximate, and least exact in the dark.
    assertThat(Images.meanDifference(read, FACE)).isLessThan(3);
  }

  @Test
  void sixteenBitInksAreRead() throws IOException {
    IntStream inks = grey().flatMap(v -> IntStream.of(0, 0, 0, (255 - v) * 257));
    assertReads(tiff(Encoded.packed(16, inks), Map.of(BITS, 16, COLOURS, 5, SAMPLES, 4)), 0.01);
  }

  @Test
  void signedSamplesAreReadUnlessSomeAreNegative() throws IOException {
    Map<Integer, Integer> signed = Map.of(BITS, 16, SAMPLE_FORMAT, 2);
    assertReads(tiff(Encoded.packed(16, grey()), signed), 0.01);
    byte[] wrapped = tiff(Encoded.packed(16, grey().map(v -> v * 257)), signed);
    assertThatThrownBy(() -> Encoded.read(wrapped)).hasMessageContaining("negative");
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 255})
  void floatsRunToOneOrBeyond(float white) throws IOException {
    IntStream floats = grey().map(v -> Float.floatToIntBits(v * white / 255));
    assertReads(tiff(Encoded.packed(32, floats), Map.of(BITS, 32, SAMPLE_FORMAT, 3)), 0.01);
  }

  @Test
  void fourBitColourAndAnUnnamedFourthSampleAreRead() throws IOException {
    IntStream coarse = Images.samples(FACE, 15).flatMap(v -> IntStream.of(v, v, v));
    assertReads(tiff(Encoded.packed(4, coarse), Map.of(BITS, 4, COLOURS, 2, SAMPLES, 3)), 9);
    IntStream padded = grey().flatMap(v -> IntStream.of(v, v, v, 0));
    assertReads(
        tiff(Encoded.packed(8, padded), Map.of(COLOURS, 2, SAMPLES, 4, EXTRA_SAMPLES, 0)), 0);
  }

  @Test
  void whatIsNotDecodedIsCalledUnsupported() {
    byte[] strip = Encoded.packed(8, grey());
    assertRefused(tiff(strip, Map.of(COMPRESSION, 50_000)), "Zstandard is unsupported");
    assertRefused(tiff(strip, Map.of(COMPRESSION, 32_809)), "32809 is unsupported");
    assertRefused(tiff(strip, Map.of(COLOURS, 32_803)), "is unsupported");
    assertRefused(tiff(strip, Map.of(COLOURS, 8, SAMPLES, 3, BITS, 32)), "is unsupported");
    assertRefused(tiff(strip, Map.of(COLOURS, 0, SAMPLES, 2)), "is unsupported");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 7, 8, 32_773})
  void aCompressedFileIsReadWholeOrCalledCutShort(int compression) throws IOException {
    boolean fax = compression <= 4;
    BufferedImage image =
        fax
            ? Images.as(BufferedImage.TYPE_BYTE_BINARY, Images.of(96, 120, (x, y) -> x > y ? 1 : 0))
            : FACE.toBufferedImage();
    byte[] file = Encoded.tiff(image, COMPRESSION, compression);
    assertThat(Images.meanDifference(Encoded.read(file), GrayImage.of(image)))
        .isLessThanOrEqualTo(compression == 7 ? 3 : 0);
    assertRefused(Arrays.copyOf(file, file.length - 30), "cut short: ");
  }

  private static IntStream grey() {
    return Images.samples(FACE, 255);
  }

  /** CIE L* of an sRGB grey, from 0 to 255. */
  private static int lightness(int grey) {
    double linear =
        grey <= 10 ? grey / 255.0 / 12.92 : Math.pow((grey / 255.0 + 0.055) / 1.055, 2.4);
    return (int)
        Math.round(2.55 * (linear < 0.008856 ? 903.3 * linear : 116 * Math.cbrt(linear) - 16));
  }

  /** One strip of the face's size, in 8-bit grey unless the tags say otherwise. */
  private static byte[] tiff(byte[] strip, Map<Integer, Integer> given) {
    int start = 256;
    Map<Integer, Integer> tags =
        new TreeMap<>(
            Map.of(
                256, 96, 257, 120, BITS, 8, COLOURS, 1, 273, start, 278, 120, 279, strip.length));
    tags.put(COMPRESSION, 1);
    tags.putAll(given);
    ByteBuffer file = ByteBuffer.allocate(start + strip.length);
    file.put(Encoded.text("MM\0*")).putInt(8).putShort((short) tags.size());
    tags.forEach(
        (tag, value) -> {
          boolean wide = value > 65_535;
          file.putShort(tag.shortValue()).putShort((short) (wide ? 4 : 3)).putInt(1);
          file.putInt(wide ? value : value << 16);
        });
    return file.position(start).put(strip).array();
  }

  private static void assertReads(byte[] file, double loss) throws IOException {
    assertThat(Images.largestDifference(Encoded.read(file), FACE)).isLessThanOrEqualTo(loss);
  }
}
