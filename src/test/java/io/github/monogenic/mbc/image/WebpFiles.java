package io.github.monogenic.mbc.image;

import java.util.Arrays;
import java.util.BitSet;

/** The plainest lossless WebP of a grey image, as ImageIO has no writer for the format. */
final class WebpFiles {
  private final BitSet bits = new BitSet();
  private int count;

  private WebpFiles() {}

  static byte[] lossless(GrayImage image, byte[] exif) {
    WebpFiles header = new WebpFiles();
    header.put(exif.length > 0 ? 8 : 0, 32).put(image.width() - 1, 24).put(image.height() - 1, 24);
    return chunk(
        "RIFF",
        Encoded.join(
            Encoded.text("WEBP"),
            chunk("VP8X", header.bytes()),
            chunk("VP8L", pixels(image)),
            exif.length > 0 ? chunk("EXIF", exif) : exif));
  }

  private static byte[] pixels(GrayImage image) {
    WebpFiles out = new WebpFiles();
    out.put(0x2f, 8).put(image.width() - 1, 14).put(image.height() - 1, 14).put(0, 4);
    out.put(1, 1).put(2, 2).put(0, 3); // red and blue are relative to green; no other feature
    out.put(0, 1).put(8, 4); // green's code lengths have a code of 12 lengths, of which
    for (int i = 0; i < 12; i++) {
      out.put(i == 2 || i == 11 ? 1 : 0, 3); // those for 0 and 8 are one bit long
    }
    out.put(0, 1);
    for (int symbol = 0; symbol < 280; symbol++) {
      out.put(symbol < 256 ? 1 : 0, 1);
    }
    for (int only : new int[] {0, 0, 255, 0}) {
      out.put(0b101, 3).put(only, 8); // red, blue, alpha and distance have one symbol each
    }
    for (float value : image.toArray()) {
      out.put(Integer.reverse((int) value) >>> 24, 8);
    }
    return out.bytes();
  }

  private static byte[] chunk(String type, byte[] data) {
    byte[] length = new WebpFiles().put(data.length, 32).bytes();
    return Encoded.join(Encoded.text(type), length, data, new byte[data.length % 2]);
  }

  private WebpFiles put(int value, int width) {
    for (int i = 0; i < width; i++) {
      bits.set(count++, ((value >> i) & 1) != 0);
    }
    return this;
  }

  private byte[] bytes() {
    return Arrays.copyOf(bits.toByteArray(), (count + 7) / 8);
  }
}
