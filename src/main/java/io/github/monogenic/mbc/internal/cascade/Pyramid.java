package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.ArrayList;
import java.util.List;

/** A photo at a half, a quarter and so on of its size, to be sampled at any scale. */
public final class Pyramid {
  /** As a share of the photo's range of greys, so that exposure does not matter. */
  private static final float FAINTEST = 0.02f;

  final Raster photo;

  /** The standard deviation below which a window is too flat to hold a face. */
  final float faintest;

  private final List<Plane> octaves = new ArrayList<>();

  private record Photo(GrayImage image, int width, int height) implements Raster {
    @Override
    public float at(int x, int y) {
      return image.at(x, y);
    }
  }

  public Pyramid(GrayImage image) {
    photo = new Photo(image, image.width(), image.height());
    Plane plane = photo.halved();
    octaves.add(plane);
    do {
      plane = plane.halved();
      octaves.add(plane);
    } while (Math.min(plane.width(), plane.height()) > Window.CELLS);
    float least = Float.MAX_VALUE;
    float most = -Float.MAX_VALUE;
    for (float value : octaves.get(1).pixels) {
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

  /** The surroundings of a window's centre, turned upright, in pixels of a size. */
  Plane upright(Window window, double pixel, int columns, int rows) {
    int halvings = halvings(Math.sqrt(2) * pixel);
    double unit = 1 << halvings;
    Raster source = halvings == 0 ? photo : octaves.get(halvings - 1);
    return source.upright(
        window.x() / unit, window.y() / unit, window.tilt(), pixel / unit, columns, rows);
  }

  /** The coarsest octave whose pixels are no larger than this. */
  private int halvings(double pixel) {
    return Math.max(0, Math.min(octaves.size(), Math.getExponent(pixel)));
  }
}
