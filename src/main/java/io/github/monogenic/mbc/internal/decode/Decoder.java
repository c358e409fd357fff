package io.github.monogenic.mbc.internal.decode;

import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Takes a file's first image through an ImageIO reader, and checks it before and after. */
final class Decoder {
  private Decoder() {}

  /** Gets the brightness from a reader that has its input. */
  @FunctionalInterface
  interface Reading {
    Pixels read(ImageReader reader) throws IOException;
  }

  /** The brightness of the image as it is stored. The reader is disposed of. */
  static Pixels run(ImageReader reader, ImageInputStream in, Reading reading) throws IOException {
    List<String> damage = new ArrayList<>();
    try {
      Streams.rewind(in);
      reader.addIIOReadWarningListener((source, warning) -> noteDamage(warning, damage));
      reader.setInput(in, false, true);
      SizeLimits.require(reader);
      Pixels pixels = reading.read(reader);
      if (!damage.isEmpty()) {
        throw new Refusal(damage.contains(Refusal.CUT_SHORT) ? Refusal.CUT_SHORT : damage.get(0));
      }
      return pixels;
    } finally {
      reader.dispose();
    }
  }

  /** The brightness of whatever the reader gives by default. */
  static Pixels plain(ImageReader reader) throws IOException {
    return Luma.of(reader.read(0));
  }

  /**
   * The same from the samples as stored, for a reader that by default would apply a colour profile,
   * or take any fourth sample for opacity.
   */
  static Pixels asStored(ImageReader reader) throws IOException {
    ImageReadParam param = reader.getDefaultReadParam();
    param.setDestinationType(reader.getRawImageType(0));
    return Luma.of(reader.read(0, param));
  }

  /**
   * A JPEG decoder, which TIFF uses too, only warns when it makes pixels up. Its other warnings, of
   * colour profiles and of padding between segments, come from sound files too.
   */
  private static void noteDamage(String warning, List<String> damage) {
    if (warning.startsWith("Truncated File") || warning.startsWith("Premature end")) {
      damage.add(Refusal.CUT_SHORT);
    } else if (warning.startsWith("Corrupt JPEG data") && !warning.contains("extraneous bytes")) {
      damage.add("damaged (" + warning + ")");
    }
  }
}
