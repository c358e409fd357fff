package io.github.monogenic.mbc.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What the first line of a YUV4MPEG2 stream says about its frames.
 *
 * @param bits of each sample, from 8 to 16. A sample of more than 8 takes two bytes, low one first
 * @param otherSamples those that follow the luma in each frame: colour and transparency
 * @param limitedRange whether the stream says that black is 16 and white 235, as in most video
 */
record Y4mHeader(int width, int height, int bits, long otherSamples, boolean limitedRange) {
  static final String MAGIC = "YUV4MPEG2";

  private static final int MAX_SIDE = 8192;
  private static final Pattern LAYOUT =
      Pattern.compile("(mono|411|420|422|444alpha|444)(?:jpeg|mpeg2|paldv|p?(9|1[0-6]))?");

  /** Reads the fields that follow the magic word. */
  static Y4mHeader parse(String line) throws IOException {
    List<String> fields = List.of(line.split(" ", -1));
    int width = side(fields, "W", "width");
    int height = side(fields, "H", "height");
    String colours = value(fields, "C").orElse("420");
    var layout = LAYOUT.matcher(colours);
    if (!layout.matches()) {
      throw new IOException(
          "the colour layout '" + colours + "' is not supported; give ffmpeg -pix_fmt gray");
    }
    long halfWidth = (width + 1L) / 2;
    long otherSamples =
        switch (layout.group(1)) {
          case "mono" -> 0;
          case "411" -> 2L * ((width + 3) / 4) * height;
          case "420" -> 2 * halfWidth * ((height + 1) / 2);
          case "422" -> 2 * halfWidth * height;
          case "444" -> 2L * width * height;
          default -> 3L * width * height;
        };
    int bits = layout.group(2) == null ? 8 : Integer.parseInt(layout.group(2));
    return new Y4mHeader(width, height, bits, otherSamples, fields.contains("XCOLORRANGE=LIMITED"));
  }

  int sampleBytes() {
    return bits > 8 ? 2 : 1;
  }

  private static int side(List<String> fields, String tag, String name) throws IOException {
    String text =
        value(fields, tag).orElseThrow(() -> new IOException("the header gives no " + name));
    int side = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    if (side < 1 || side > MAX_SIDE) {
      throw new IOException(
          "a frame's " + name + " must be from 1 to " + MAX_SIDE + ", not " + text);
    }
    return side;
  }

  private static Optional<String> value(List<String> fields, String tag) {
    return fields.stream()
        .filter(field -> field.startsWith(tag))
        .findFirst()
        .map(field -> field.substring(1));
  }
}
