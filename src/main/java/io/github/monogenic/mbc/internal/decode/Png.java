package io.github.monogenic.mbc.internal.decode;

import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Reads PNG. */
final class Png {
  /** Where the IHDR chunk has the bits of a sample; the colour type follows, and is 0 for grey. */
  private static final int DEPTH = 8;

  private Png() {}

  static Pixels read(ImageInputStream in) throws IOException {
    Map<String, byte[]> chunks = new Chunks(in).png();
    byte[] none = {};
    // Older programs wrote the EXIF chunk under its draft name.
    Orientation orientation =
        Exif.orientation(chunks.getOrDefault("eXIf", chunks.getOrDefault("exIf", none)));
    byte[] header = chunks.getOrDefault("IHDR", none);
    byte[] transparent = chunks.getOrDefault("tRNS", none);
    return orientation.apply(
        Decoder.run(
            Formats.inJdk("png").createReaderInstance(),
            in,
            reader -> luma(reader, header, transparent)));
  }

  private static Pixels luma(ImageReader reader, byte[] header, byte[] transparent)
      throws IOException {
    BufferedImage image = reader.read(0);
    if (header[DEPTH] < 8 && header[DEPTH + 1] == 0 && transparent.length == Short.BYTES) {
      // The JDK widens such greys to 8 bits, but not the one that it then compares them with.
      int largest = (1 << header[DEPTH]) - 1;
      clear(image, (ByteBuffer.wrap(transparent).getShort() & largest) * 255 / largest);
    }
    return Luma.of(image);
  }

  /** Makes one grey transparent, and all others opaque. */
  private static void clear(BufferedImage image, int grey) {
    WritableRaster raster = image.getRaster();
    if (raster.getNumBands() == 2) {
      for (int y = 0; y < image.getHeight(); y++) {
        for (int x = 0; x < image.getWidth(); x++) {
          raster.setSample(x, y, 1, raster.getSample(x, y, 0) == grey ? 0 : 255);
        }
      }
    }
  }
}
