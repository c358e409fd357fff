package io.github.monogenic.mbc.cli.report;

import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.core.MonogenicMaps;
import io.github.monogenic.mbc.image.GrayImage;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Maps of a face as small pictures, a pixel for each value. */
final class Tiles {
  private Tiles() {}

  /** From black at 0 to white at the largest value. */
  static BufferedImage amplitude(MonogenicMaps maps) {
    float[] values = maps.amplitude();
    double largest = IntStream.range(0, values.length).mapToDouble(i -> values[i]).max().orElse(0);
    return tile(
        maps.width(),
        maps.height(),
        i -> Color.HSBtoRGB(0, 0, largest > 0 ? (float) (values[i] / largest) : 0));
  }

  /** Angles go round the colour wheel, which has no seam at a full turn. */
  static BufferedImage angles(MonogenicMaps maps, float[] angles) {
    return tile(
        maps.width(),
        maps.height(),
        i -> Color.HSBtoRGB((float) (angles[i] / (2 * Math.PI)), 0.6f, 0.95f));
  }

  /** From black at code 0 to white at the last. */
  static BufferedImage codes(CodeMap map) {
    float last = (1 << map.bits()) - 1;
    return tile(
        map.width(),
        map.height(),
        i -> Color.HSBtoRGB(0, 0, map.at(i % map.width(), i / map.width()) / last));
  }

  /** A grey image on which colours can be drawn. */
  static BufferedImage inColour(GrayImage grey) {
    BufferedImage image =
        new BufferedImage(grey.width(), grey.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.drawImage(grey.toBufferedImage(), 0, 0, null);
    pen.dispose();
    return image;
  }

  private static BufferedImage tile(int width, int height, IntUnaryOperator colour) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(
        0, 0, width, height, IntStream.range(0, width * height).map(colour).toArray(), 0, width);
    return image;
  }
}
