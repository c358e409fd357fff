package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.ArrayList;
import java.util.List;

/**
 * A photo at its own size, and at a half, a quarter and so on: its octaves. One pyramid serves
 * every frame of a stream in turn.
 */
final class Pyramid {
  /** As a share of the photo's range of greys, so that exposure does not matter. */
  private static final float FLAT = 0.02f;

  final int width;
  final int height;

  private final List<Plane> halves = new ArrayList<>();
  private final float[] upper;
  private final float[] lower;
  private Raster photo;
  private float leastDeviation;

  Pyramid(GrayImage image) {
    width = image.width();
    height = image.height();
    upper = new float[width + 1];
    lower = new float[width + 1];
    int columns = width;
    int rows = height;
    while (halves.size() < 2 || Math.min(columns, rows) > Window.CELLS) {
      columns = (columns + 1) / 2;
      rows = (rows + 1) / 2;
      halves.add(new Plane(columns, rows));
    }
    load(image);
  }

  /** Replaces the photo by another of the same size. */
  void load(GrayImage image) {
    photo = image::copyRow;
    for (int i = 0; i < halves.size(); i++) {
      halves.get(i).halve(octave(i), upper, lower);
    }
    leastDeviation = FLAT * halves.get(1).range();
  }

  /** The standard deviation below which a window is too flat to hold a face. */
  float leastDeviation() {
    return leastDeviation;
  }

  /** The photo halved so many times. */
  Raster octave(int halvings) {
    return halvings == 0 ? photo : halves.get(halvings - 1);
  }

  /** The coarsest octave whose pixels are no larger than so many of the photo's. */
  int halvings(double pixel) {
    return Math.max(0, Math.min(halves.size(), Math.getExponent(pixel)));
  }
}
