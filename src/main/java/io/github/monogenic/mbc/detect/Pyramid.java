package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.ArrayList;
import java.util.List;

/** A photo at a half, a quarter and so on of its size, to be sampled at any scale. */
final class Pyramid {
  private static final float FAINTEST = 0.02f;

  final GrayImage photo;

  /** The least standard deviation of a window that may hold a face. */
  final float faintest;

  private final List<Plane> octaves = new ArrayList<>();

  Pyramid(GrayImage photo) {
    this.photo = photo;
    Plane plane = Plane.halve(photo.width(), photo.height(), photo::at);
    octaves.add(plane);
    while (Math.min(plane.width, plane.height) > Window.CELLS) {
      plane = Plane.halve(plane.width, plane.height, plane::at);
      octaves.add(plane);
    }
    float least = Float.MAX_VALUE;
    float most = -Float.MAX_VALUE;
    for (float value : octaves.get(Math.min(1, octaves.size() - 1)).pixels) {
      if (value < least) {
        least = value;
      }
      if (value > most) {
        most = value;
      }
    }
    faintest = FAINTEST * (most - least);
  }

  /** As {@link Plane#sample}, in the photo's pixels. */
  void sample(double left, double top, double cell, int columns, int rows, float[] out) {
    int halvings = Math.max(1, halvings(cell));
    double unit = 1 << halvings;
    octaves.get(halvings - 1).sample(left / unit, top / unit, cell / unit, columns, rows, out);
  }

  /** A window turned upright, at so many pixels a side. */
  Plane upright(Window window, int side) {
    int halvings = halvings(1.4 * window.size() / side);
    if (halvings == 0) {
      return Plane.upright(photo.width(), photo.height(), photo::at, window, side);
    }
    double unit = 1 << halvings;
    Plane plane = octaves.get(halvings - 1);
    Window there =
        new Window(window.x() / unit, window.y() / unit, window.size() / unit, window.tilt());
    return Plane.upright(plane.width, plane.height, plane::at, there, side);
  }

  /** The coarsest octave whose pixels are no larger than this. */
  private int halvings(double pixel) {
    return Math.max(0, Math.min(octaves.size(), Math.getExponent(pixel)));
  }
}
