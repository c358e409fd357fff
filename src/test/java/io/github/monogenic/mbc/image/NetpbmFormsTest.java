package io.github.monogenic.mbc.image;

import static io.github.monogenic.mbc.image.Images.FACE;
import static io.github.monogenic.mbc.image.RefusalTest.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetpbmFormsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 15, 127, 128, 200, 254, 255, 256, 1023, 32_767, 40_000, 65_535})
  void everyKindIsScaledByItsMaximum(int maximum) throws IOException {
    int bits = maximum > 255 ? 16 : 8;
    int[] samples = Images.samples(FACE, maximum).toArray();
    byte[] grey = Encoded.packed(bits, IntStream.of(samples));
    byte[] rgb = Encoded.packed(bits, IntStream.of(samples).flatMap(v -> IntStream.of(v, v, v)));
    byte[] opaque =
        Encoded.packed(bits, IntStream.of(samples).flatMap(v -> IntStream.of(v, maximum)));
    String plain = IntStream.of(samples).mapToObj(v -> v + " ").collect(Collectors.joining());
    String pam = "P7\n# a comment\nMAXVAL " + maximum + "\nWIDTH 96\nHEIGHT 120\n";
    for (byte[] file :
        List.of(
            Encoded.text("P2\r\n96 120\r\n" + maximum + "\r\n" + plain),
            file("P5\n# " + "saved 2 times ".repeat(999) + "\n96 120 " + maximum, grey),
            file("P6 96#columns\n120 " + maximum, rgb),
            file(pam + "DEPTH 1\nENDHDR", grey),
            file(pam + "DEPTH 2\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR", opaque),
            file(pam + "DEPTH 3\nTUPLTYPE RGB\nENDHDR", rgb))) {
      assertThat(Images.largestDifference(Encoded.read(file), Images.quantised(FACE, maximum)))
          .isLessThanOrEqualTo(0.5);
    }
  }

  @Test
  void badHeadersAreNamed() {
    assertRefused(file("P5 96 120 0", new byte[99]), "a maximum above 0");
    assertRefused(file("P5 96 120 70000", new byte[99]), "more than 16 bits");
    assertRefused(file("P7\nDEPTH 9\nENDHDR", new byte[99]), "9 samples a pixel is unsupported");
    assertRefused(Encoded.text("P5 96 # and no more"), "cut short");
  }

  private static byte[] file(String header, byte[] samples) {
    return Encoded.join(Encoded.text(header + "\n"), samples);
  }
}
