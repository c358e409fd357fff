package io.github.monogenic.mbc.internal.decode;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import javax.imageio.IIOException;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Reads TIFF and BigTIFF. */
final class Tiff {
  private static final long UNCOMPRESSED = 1;
  private static final long WHITE_IS_ZERO = 0;
  private static final long BLACK_IS_ZERO = 1;
  private static final long RGB = 2;
  private static final long SIGNED = 2;
  private static final long FLOATING_POINT = 3;
  private static final long PLANAR = 2;

  /** None, three of fax, LZW, two of JPEG, three of Deflate, and PackBits. */
  private static final Set<Long> COMPRESSIONS =
      Set.of(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 32_946L, 50_013L, 32_773L);

  private static final Map<Long, String> OTHER_COMPRESSIONS =
      Map.of(
          34_661L, "JBIG",
          34_712L, "JPEG 2000",
          34_887L, "LERC",
          34_925L, "LZMA",
          50_000L, "Zstandard",
          50_001L, "WebP",
          50_002L, "JPEG XL");

  /** YCbCr and three kinds of Lab, which the plugin converts to RGB. */
  private static final Set<Long> CONVERTED = Set.of(6L, 8L, 9L, 10L);

  private final TiffTags tags;
  private final long colours;
  private final long bits;

  private Tiff(TiffTags tags) {
    this.tags = tags;
    colours = tags.number(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, BLACK_IS_ZERO);
    bits = tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1);
  }

  static Pixels read(ImageInputStream in) throws IOException {
    Tiff tiff = new Tiff(TiffTags.read(in));
    tiff.requireSupported();
    tiff.requireWhole(in);
    try {
      return tiff.tags.orientation().apply(Decoder.run(tiff.newReader(), in, tiff::luma));
    } catch (IIOException | IllegalArgumentException e) {
      String reason = String.valueOf(e.getMessage());
      if (reason.matches("(?s)(Unsupported|Unknown TIFF).*|.* not supported.*")) {
        throw Refusal.unsupported("this kind of TIFF (" + reason + ")");
      }
      throw e;
    }
  }

  private void requireSupported() throws Refusal {
    // Raw files are TIFFs whose first image is a small preview, and say so in this bit.
    if ((tags.number(TIFF.TAG_SUBFILE_TYPE, 0) & 1) != 0) {
      throw Refusal.unsupported("a camera's raw file or a preview");
    }
    long compression = tags.number(TIFF.TAG_COMPRESSION, UNCOMPRESSED);
    if (!COMPRESSIONS.contains(compression)) {
      throw Refusal.unsupported(
          "TIFF with the compression "
              + OTHER_COMPRESSIONS.getOrDefault(compression, "numbered " + compression));
    }
    // The plugin would read these two kinds wrongly, and say nothing.
    boolean planar = tags.number(TIFF.TAG_PLANAR_CONFIGURATION, 1) == PLANAR;
    if (CONVERTED.contains(colours) && bits != 8 && (bits != 16 || planar)) {
      throw Refusal.unsupported(
          "TIFF in Lab or YCbCr with this layout of " + bits + "-bit samples");
    }
    if (colours == WHITE_IS_ZERO && tags.number(TIFF.TAG_SAMPLES_PER_PIXEL, 1) > 1) {
      throw Refusal.unsupported("TIFF with white as zero and transparency");
    }
  }

  /** Some decompressors make up the rest of a strip or tile that is cut short. */
  private void requireWhole(ImageInputStream in) throws IOException {
    if (tags.number(TIFF.TAG_COMPRESSION, UNCOMPRESSED) == UNCOMPRESSED) {
      return;
    }
    boolean tiled = tags.numbers(TIFF.TAG_TILE_OFFSETS).length > 0;
    long[] starts = tags.numbers(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
    long[] lengths = tags.numbers(tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
    long end = 1;
    for (int i = 0; i < Math.min(starts.length, lengths.length); i++) {
      end = Math.max(end, starts[i] + lengths[i]);
    }
    in.seek(end - 1);
    in.readByte();
  }

  /** The JDK reads fewer kinds than the plugin, but the plugin scrambles RGB of under 8 bits. */
  private ImageReader newReader() throws IOException {
    return colours == RGB && bits < 8
        ? Formats.inJdk("tiff").createReaderInstance()
        : new TIFFImageReaderSpi().createReaderInstance(null);
  }

  /** Some programs mean black by the lowest number, and others label unsigned samples as signed. */
  private void requireNoNegatives(Raster raster) throws Refusal {
    int[] row = new int[raster.getWidth() * raster.getNumBands()];
    for (int y = 0; y < raster.getHeight(); y++) {
      raster.getPixels(0, y, raster.getWidth(), 1, row);
      if (Arrays.stream(row).anyMatch(sample -> (sample >> (bits - 1) & 1) != 0)) {
        throw Refusal.unsupported("TIFF with negative whole numbers as samples");
      }
    }
  }

  private Pixels luma(ImageReader reader) throws IOException {
    if (tags.number(TIFF.TAG_SAMPLE_FORMAT, 1) == SIGNED) {
      requireNoNegatives(reader.readRaster(0, null));
    }
    if (tags.number(TIFF.TAG_SAMPLE_FORMAT, 1) != FLOATING_POINT
        || (colours != BLACK_IS_ZERO && colours != RGB)) {
      return Decoder.asStored(reader);
    }
    // In an image, the plugin clips floats at 1, though many programs write them up to 255.
    Raster stored = reader.readRaster(0, null);
    ColorModel model = reader.getRawImageType(0).getColorModel();
    return Luma.of(
        new BufferedImage(
            model,
            Raster.createWritableRaster(stored.getSampleModel(), stored.getDataBuffer(), null),
            model.isAlphaPremultiplied(),
            null));
  }
}
