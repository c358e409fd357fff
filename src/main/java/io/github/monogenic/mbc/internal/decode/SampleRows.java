package io.github.monogenic.mbc.internal.decode;

import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.util.Arrays;

/** Brightness from grey, RGB or CMYK samples as they are stored, of any depth. */
final class SampleRows implements Luma.Rows {
  /** What an 8-bit value is multiplied by when it is saved in 16 bits. */
  private static final int WIDENING = 257;

  private final Raster raster;
  private final ColorModel model;
  private final int colours;
  private final boolean floating;
  private final int[] integers;

  /** The current row, band by band: its colours, and then any opacity. */
  private final float[][] bands;

  /** For each band, what its samples are divided by to run from 0 to 255. */
  private final float[] units;

  private SampleRows(Raster raster, ColorModel model) {
    this.raster = raster;
    this.model = model;
    colours = model.getNumColorComponents();
    int type = model.getTransferType();
    floating = type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE;
    integers = new int[raster.getWidth() * raster.getNumBands()];
    bands = new float[colours + (model.hasAlpha() ? 1 : 0)][raster.getWidth()];
    units = new float[bands.length];
  }

  /** Samples that fill their bits, or, if those are more than 8, the bits that are in use. */
  static SampleRows of(Raster raster, ColorModel model) {
    SampleRows rows = new SampleRows(raster, model);
    for (int band = 0; band < rows.units.length; band++) {
      rows.units[band] = (rows.floating ? 1 : largest(model.getComponentSize(band))) / 255;
    }
    // Small values of CMYK mean a pale image, not unused bits.
    if (isDeep(model) && rows.colours <= 3) {
      Arrays.fill(rows.units, 0, rows.colours, rows.white() / 255);
    }
    return rows;
  }

  /** Samples that run from 0 to a stated maximum. */
  static SampleRows upTo(int maximum, Raster raster, ColorModel model) {
    SampleRows rows = new SampleRows(raster, model);
    Arrays.fill(rows.units, maximum / 255f);
    return rows;
  }

  static boolean isDeep(ColorModel model) {
    return model.getComponentSize(0) > 8;
  }

  @Override
  public void read(int y, float[] luma) {
    load(y);
    for (int band = 0; band < bands.length; band++) {
      float[] values = bands[band];
      float unit = units[band];
      for (int x = 0; x < values.length; x++) {
        values[x] /= unit;
      }
    }
    float[] red = bands[0];
    float[] green = bands[colours < 3 ? 0 : 1];
    float[] blue = bands[colours < 3 ? 0 : 2];
    for (int x = 0; x < luma.length; x++) {
      luma[x] = Luma.weigh(red[x], green[x], blue[x]);
    }
    if (colours == 4) {
      for (int x = 0; x < luma.length; x++) {
        luma[x] = (255 - luma[x]) * (255 - bands[3][x]) / 255;
      }
    }
    if (model.hasAlpha()) {
      boolean premultiplied = model.isAlphaPremultiplied();
      float[] alpha = bands[colours];
      for (int x = 0; x < luma.length; x++) {
        luma[x] =
            premultiplied ? luma[x] + (255 - alpha[x]) : Luma.onWhite(luma[x], alpha[x] / 255);
      }
    }
  }

  private void load(int y) {
    int width = raster.getWidth();
    if (floating) {
      for (int band = 0; band < bands.length; band++) {
        raster.getSamples(0, y, width, 1, band, bands[band]);
      }
      return;
    }
    // Rasters give integers several times faster than floats.
    int stride = raster.getNumBands();
    raster.getPixels(0, y, width, 1, integers);
    for (int band = 0; band < bands.length; band++) {
      float[] values = bands[band];
      for (int x = 0; x < width; x++) {
        int sample = integers[x * stride + band];
        values[x] = sample < Short.MIN_VALUE ? sample + 0x1p32f : sample; // 32 bits are unsigned
      }
    }
  }

  /** The value of white, judged from the samples: cameras put 10, 12 or 14 bits in 16 unscaled. */
  private float white() {
    float peak = 0;
    boolean widened = !floating;
    for (int y = 0; y < raster.getHeight(); y++) {
      load(y);
      for (int band = 0; band < colours; band++) {
        for (float value : bands[band]) {
          if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("a pixel in row " + y + " is " + value);
          }
          peak = value > peak ? value : peak;
          widened &= (int) value % WIDENING == 0;
        }
      }
    }
    if (widened && peak <= largest(16)) {
      return largest(16);
    }
    return floating && peak < 2 ? 1 : largest(Math.max(8, Math.getExponent(peak) + 1));
  }

  private static float largest(int bits) {
    return Math.scalb(1f, bits) - 1;
  }
}
