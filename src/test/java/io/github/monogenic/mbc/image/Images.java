package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.WritableRaster;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/** Images made from formulas, and how far apart two are. */
final class Images {
  /** Not square, so that a wrong turn shows. */
  static final GrayImage FACE = new SyntheticFaces(3).photo(0, 0).crop(new Box(110, 60, 96, 120));

  private Images() {}

  static GrayImage of(int width, int height, DoubleBinaryOperator formula) {
    float[] values = new float[width * height];
    for (int i = 0; i < values.length; i++) {
      int row = i / width;
      values[i] = (float) formula.applyAsDouble(i % width, row);
    }
    return GrayImage.of(width, height, values);
  }

  static GrayImage noise(int width, int height) {
    byte[] values = new byte[width * height];
    new Random(width).nextBytes(values);
    return GrayImage.of(width, height, values);
  }

  /** A grey image's values in every colour band of an opaque image of a type. */
  static BufferedImage as(int type, GrayImage grey) {
    return fill(new BufferedImage(grey.width(), grey.height(), type), grey, 1, 255);
  }

  /** The same in samples of a data type, multiplied by a gain. */
  static BufferedImage deep(int space, int dataType, GrayImage grey, double gain) {
    ComponentColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(space), false, false, Transparency.OPAQUE, dataType);
    WritableRaster raster = model.createCompatibleWritableRaster(grey.width(), grey.height());
    return fill(new BufferedImage(model, raster, false, null), grey, gain, 0);
  }

  static double largestDifference(GrayImage a, GrayImage b) {
    assertThat(a).hasToString(b.toString());
    float[] first = a.toArray();
    float[] second = b.toArray();
    double largest = 0;
    for (int i = 0; i < first.length; i++) {
      largest = Math.max(largest, Math.abs(first[i] - second[i]));
    }
    return largest;
  }

  private static BufferedImage fill(BufferedImage image, GrayImage grey, double gain, int opaque) {
    int colours = image.getColorModel().getNumColorComponents();
    WritableRaster raster = image.getRaster();
    for (int y = 0; y < grey.height(); y++) {
      for (int x = 0; x < grey.width(); x++) {
        for (int band = 0; band < raster.getNumBands(); band++) {
          raster.setSample(x, y, band, band < colours ? gain * grey.at(x, y) : opaque);
        }
      }
    }
    return image;
  }
}
