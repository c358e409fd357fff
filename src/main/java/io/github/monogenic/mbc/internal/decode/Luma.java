package io.github.monogenic.mbc.internal.decode;

import io.github.monogenic.mbc.internal.pixels.Pixels;
import io.github.monogenic.mbc.internal.pixels.Sizes;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;

/** The brightness of a decoded image, taken a row at a time to spare memory. */
public final class Luma {
  /** Larger images are rounded to 8 bits, as floats would not fit beside the decoded samples. */
  private static final int MAX_DEEP_PIXELS = 16_000_000;

  /** Fills an array with the brightness of a row, from 0 to 255. */
  interface Rows {
    void read(int y, float[] luma);
  }

  private Luma() {}

  /** The brightness of an image of any type. */
  public static Pixels of(BufferedImage image) {
    Sizes.requireImage(image.getWidth(), image.getHeight());
    Raster raster = image.getRaster();
    if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
      return ofFirstBand(raster);
    }
    ColorModel model = image.getColorModel();
    // getRGB is a last resort: it takes grey for linear light, and so reads 128 as 188.
    return collect(image, hasPlainSamples(model) ? SampleRows.of(raster, model) : colours(image));
  }

  /** The brightness of an image whose samples run from 0 to a stated maximum. */
  static Pixels upTo(int maximum, BufferedImage image) {
    return collect(image, SampleRows.upTo(maximum, image.getRaster(), image.getColorModel()));
  }

  private static Pixels collect(BufferedImage image, Rows rows) {
    int width = image.getWidth();
    int height = image.getHeight();
    float[] row = new float[width];
    if (SampleRows.isDeep(image.getColorModel()) && width * height <= MAX_DEEP_PIXELS) {
      float[] exact = new float[width * height];
      for (int y = 0; y < height; y++) {
        rows.read(y, row);
        System.arraycopy(row, 0, exact, y * width, width);
      }
      return Pixels.of(width, height, exact);
    }
    byte[] rounded = new byte[width * height];
    for (int y = 0; y < height; y++) {
      rows.read(y, row);
      for (int x = 0; x < width; x++) {
        rounded[y * width + x] = Pixels.nearestByte(row[x]);
      }
    }
    return Pixels.of(width, height, rounded);
  }

  /** An 8-bit grey image of a brightness. */
  public static BufferedImage toImage(Pixels pixels) {
    int width = pixels.width();
    BufferedImage image = new BufferedImage(width, pixels.height(), BufferedImage.TYPE_BYTE_GRAY);
    byte[] row = new byte[width];
    for (int y = 0; y < pixels.height(); y++) {
      for (int x = 0; x < width; x++) {
        row[x] = Pixels.nearestByte(pixels.at(x, y));
      }
      image.getRaster().setDataElements(0, y, width, 1, row);
    }
    return image;
  }

  /** The brightness of a raster of bytes that has it as its first band. */
  static Pixels ofFirstBand(Raster raster) {
    int width = raster.getWidth();
    int bands = raster.getNumBands();
    byte[] samples = new byte[width * bands];
    byte[] luma = new byte[width * raster.getHeight()];
    for (int y = 0; y < raster.getHeight(); y++) {
      raster.getDataElements(0, y, width, 1, samples);
      for (int x = 0; x < width; x++) {
        luma[y * width + x] = samples[x * bands];
      }
    }
    return Pixels.of(width, raster.getHeight(), luma);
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

  private static Rows colours(BufferedImage image) {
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
