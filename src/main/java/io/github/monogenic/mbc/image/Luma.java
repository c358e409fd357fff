package io.github.monogenic.mbc.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;

/** The brightness of a decoded image, taken a row at a time to spare memory. */
final class Luma {
  /** Larger images are rounded to 8 bits, as floats would not fit beside the decoded samples. */
  private static final int MAX_DEEP_PIXELS = 16_000_000;

  /** Fills an array with the brightness of a row, from 0 to 255. */
  interface Rows<A> {
    void read(int y, A luma);
  }

  private Luma() {}

  static GrayImage of(BufferedImage image, Orientation orientation) {
    Raster raster = image.getRaster();
    if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
      return ofFirstBand(raster, orientation);
    }
    int width = image.getWidth();
    int height = image.getHeight();
    ColorModel model = image.getColorModel();
    // getRGB is a last resort: it takes grey for linear light, and so reads 128 as 188.
    Rows<float[]> rows = hasPlainSamples(model) ? new SampleRows(raster, model) : colours(image);
    if (SampleRows.isDeep(model) && width * height <= MAX_DEEP_PIXELS) {
      return orientation.floats(width, height, rows);
    }
    float[] exact = new float[width];
    return orientation.bytes(
        width,
        height,
        (y, luma) -> {
          rows.read(y, exact);
          for (int x = 0; x < width; x++) {
            luma[x] = Pixels.Bytes.nearest(exact[x]);
          }
        });
  }

  /** Of a raster of bytes whose first band is the brightness. */
  static GrayImage ofFirstBand(Raster raster, Orientation orientation) {
    int width = raster.getWidth();
    int bands = raster.getNumBands();
    byte[] samples = new byte[width * bands];
    return orientation.bytes(
        width,
        raster.getHeight(),
        (y, luma) -> {
          raster.getDataElements(0, y, width, 1, samples);
          for (int x = 0; x < width; x++) {
            luma[x] = samples[x * bands];
          }
        });
  }

  /** ITU-R BT.601, arranged so that a grey gives exactly itself. */
  static float weigh(float red, float green, float blue) {
    return green + 0.299f * (red - green) + 0.114f * (blue - green);
  }

  /** A value of an opacity from 0 to 1, on white. */
  static float onWhite(float value, float opacity) {
    return value * opacity + 255 * (1 - opacity);
  }

  private static boolean hasPlainSamples(ColorModel model) {
    return switch (model.getColorSpace().getType()) {
      case ColorSpace.TYPE_GRAY, ColorSpace.TYPE_RGB, ColorSpace.TYPE_CMYK ->
          !(model instanceof IndexColorModel);
      default -> false;
    };
  }

  private static Rows<float[]> colours(BufferedImage image) {
    int[] row = new int[image.getWidth()];
    return (y, luma) -> {
      image.getRGB(0, y, row.length, 1, row, 0, row.length);
      for (int x = 0; x < row.length; x++) {
        int argb = row[x];
        float opaque = weigh((argb >> 16) & 255, (argb >> 8) & 255, argb & 255);
        luma[x] = onWhite(opaque, (argb >>> 24) / 255f);
      }
    };
  }
}
