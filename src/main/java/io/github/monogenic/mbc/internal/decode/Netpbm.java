package io.github.monogenic.mbc.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.stream.ImageInputStream;

/**
 * Reads PBM, PGM, PPM and PAM. The plugin scales samples to the full range as if they were signed,
 * and refuses a maximum of 1. So it is shown a header whose maximum is the full range, which leaves
 * the samples as they are, and they are scaled afterwards.
 */
final class Netpbm {
  private static final int MAX_8_BITS = 255;
  private static final int MAX_16_BITS = 65_535;
  private static final int MAX_WORD_LENGTH = 64;

  private Netpbm() {}

  static boolean begins(String head) {
    return head.matches("(?s)P[1-7][\\s#].*");
  }

  static Pixels read(ImageInputStream in) throws IOException {
    String magic = word(in);
    return switch (magic) {
      case "P1", "P4" -> decode(in, Decoder::plain);
      case "P7" -> readPam(in);
      default -> {
        String size = number(word(in)) + " " + number(word(in));
        yield readSamples(in, magic + " " + size + " %s", number(word(in)));
      }
    };
  }

  private static Pixels readPam(ImageInputStream in) throws IOException {
    Map<String, String> fields = new HashMap<>();
    for (String key = word(in); !key.equals("ENDHDR"); key = word(in)) {
      if (!key.matches("WIDTH|HEIGHT|DEPTH|MAXVAL|TUPLTYPE")) {
        throw new Refusal("damaged: its header has an unknown field");
      }
      fields.put(key, word(in));
    }
    int depth = number(fields.getOrDefault("DEPTH", ""));
    boolean inks = fields.getOrDefault("TUPLTYPE", "").startsWith("CMYK");
    String type =
        switch (depth) {
          case 1 -> "GRAYSCALE";
          case 2 -> "GRAYSCALE_ALPHA";
          case 3 -> "RGB";
          case 4 -> inks ? "CMYK" : "RGB_ALPHA";
          default -> {
            if (depth != 5 || !inks) {
              throw Refusal.unsupported("PAM with " + depth + " samples a pixel");
            }
            yield "CMYK_ALPHA";
          }
        };
    String header =
        String.join(
            "\n",
            "P7",
            "WIDTH " + number(fields.getOrDefault("WIDTH", "")),
            "HEIGHT " + number(fields.getOrDefault("HEIGHT", "")),
            "DEPTH " + depth,
            "MAXVAL %s",
            "TUPLTYPE " + type,
            "ENDHDR");
    return readSamples(in, header, number(fields.getOrDefault("MAXVAL", "")));
  }

  /** Reads on from the end of the file's header, under another that has %s for its maximum. */
  private static Pixels readSamples(ImageInputStream in, String header, int maximum)
      throws IOException {
    if (maximum > MAX_16_BITS) {
      throw Refusal.unsupported("Netpbm with more than 16 bits a sample");
    }
    int full = maximum <= MAX_8_BITS ? MAX_8_BITS : MAX_16_BITS;
    byte[] shown = header.replace("%s", Integer.toString(full)).getBytes(ISO_8859_1);
    return decode(
        Streams.spliced(shown, in, in.getStreamPosition(), Long.MAX_VALUE, new byte[0]),
        maximum == full ? Decoder::plain : reader -> Luma.upTo(maximum, reader.read(0)));
  }

  private static Pixels decode(ImageInputStream in, Decoder.Reading reading) throws IOException {
    return Decoder.run(new PNMImageReaderSpi().createReaderInstance(null), in, reading);
  }

  /** The header's next word, after any spaces and comments. The stream is left just past it. */
  private static String word(ImageInputStream in) throws IOException {
    int next = in.readUnsignedByte();
    for (boolean comment = false; comment || endsWord(next); next = in.readUnsignedByte()) {
      comment = next == '#' || (comment && next != '\n' && next != '\r');
    }
    StringBuilder word = new StringBuilder();
    for (; !endsWord(next) && word.length() < MAX_WORD_LENGTH; next = in.readUnsignedByte()) {
      word.append((char) next);
    }
    in.seek(in.getStreamPosition() - 1);
    return word.toString();
  }

  private static boolean endsWord(int character) {
    return character == '#' || Character.isWhitespace(character);
  }

  private static int number(String word) throws Refusal {
    if (!word.matches("0*[1-9]\\d{0,8}")) {
      throw new Refusal("damaged: its header lacks a size or a maximum above 0");
    }
    return Integer.parseInt(word);
  }
}
