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
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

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

  /** An image's values row by row, as whole numbers up to a maximum. */
  static IntStream samples(GrayImage image, int maximum) {
    float[] values = image.toArray();
    return IntStream.range(0, values.length).map(i -> Math.round(values[i] * maximum / 255));
  }

  /** An image as those samples can hold it. */
  static GrayImage quantised(GrayImage image, int maximum) {
    int[] samples = samples(image, maximum).toArray();
    return of(
        image.width(),
        image.height(),
        (x, y) -> samples[(int) (y * image.width() + x)] * 255.0 / maximum);
  }

  static double largestDifference(GrayImage a, GrayImage b) {
    return differences(a, b).max().orElseThrow();
  }

  static double meanDifference(GrayImage a, GrayImage b) {
    return differences(a, b).average().orElseThrow();
  }

  private static DoubleStream differences(GrayImage a, GrayImage b) {
    assertThat(a).hasToString(b.toString());
    float[] first = a.toArray();
    float[] second = b.toArray();
    return IntStream.range(0, first.length).mapToDouble(i -> Math.abs(first[i] - second[i]));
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
