package io.github.monogenic.mbc.internal.decode;

import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;

/** Takes a file's first image through an ImageIO decoder, and checks it before and after. */
final class Decoding {
  /** The bytes a pixel that the lossy WebP decoder keeps, in small objects, until it is done. */
  private static final int WEBP_STATE = 20;

  private final ImageReader reader;
  private final String format;
  private final List<String> damage = new ArrayList<>();

  private Decoding(ImageReader reader) throws IOException {
    this.reader = reader;
    format = reader.getFormatName().toLowerCase(Locale.ROOT);
    reader.addIIOReadWarningListener((source, warning) -> hear(warning));
  }

  static Pixels decode(ImageInputStream in) throws IOException {
    ImageReader reader = Decoders.open(in);
    try {
      return new Decoding(reader).read(in);
    } finally {
      reader.dispose();
    }
  }

  private Pixels read(ImageInputStream in) throws IOException {
    Orientation orientation = Exif.orientation(format, in);
    reader.setInput(format.equals("pnm") ? Netpbm.mended(in) : in, false, true);
    SizeLimits.requireRoomForFace(reader.getWidth(0), reader.getHeight(0));
    Pixels image = orientation.apply(isLumaStored() ? storedLuma() : decodedLuma());
    if (!damage.isEmpty()) {
      throw new Refusal(damage.contains(Refusal.CUT_SHORT) ? Refusal.CUT_SHORT : damage.get(0));
    }
    if (image.isFlat()) {
      throw new Refusal("blank: the whole image is one flat grey");
    }
    return image;
  }

  /** Whether this is a JPEG in grey or YCbCr, as nearly all are: only those are offered as grey. */
  private boolean isLumaStored() throws IOException {
    if (!format.equals("jpeg") || reader.getRawImageType(0).getNumBands() % 2 == 0) {
      return false;
    }
    for (Iterator<ImageTypeSpecifier> types = reader.getImageTypes(0); types.hasNext(); ) {
      if (types.next().getBufferedImageType() == BufferedImage.TYPE_BYTE_GRAY) {
        return true;
      }
    }
    return false;
  }

  /** Takes Y as it is stored, which saves converting to RGB and back. */
  private Pixels storedLuma() throws IOException {
    requireHeap(reader.getRawImageType(0).getNumBands());
    return Luma.ofFirstBand(reader.readRaster(0, null));
  }

  private Pixels decodedLuma() throws IOException {
    ImageTypeSpecifier stored = reader.getRawImageType(0);
    requireHeap(
        stored.getColorModel().getPixelSize() / 8 + (format.equals("webp") ? WEBP_STATE : 0));
    ImageReadParam param = reader.getDefaultReadParam();
    // These two plugins would apply a colour profile, where the others leave samples as stored.
    if (List.of("jpeg", "webp").contains(format)
        && stored.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_RGB) {
      param.setDestinationType(stored);
    }
    return Luma.of(reader.read(0, param));
  }

  private void requireHeap(int bytesPerPixel) throws IOException {
    SizeLimits.requireHeap(reader.getWidth(0), reader.getHeight(0), bytesPerPixel + 1);
  }

  /**
   * The JPEG decoder only warns when it makes pixels up. Its other warnings, of colour profiles and
   * of padding between segments, come from sound files too.
   */
  private void hear(String warning) {
    if (warning.startsWith("Truncated File") || warning.startsWith("Premature end")) {
      damage.add(Refusal.CUT_SHORT);
    } else if (warning.startsWith("Corrupt JPEG data") && !warning.contains("extraneous bytes")) {
      damage.add("damaged (" + warning + ")");
    }
  }
}
