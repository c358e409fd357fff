package io.github.monogenic.mbc.detect;

/**
 * Pixels to sample from, whose edges repeat outward. Positions are measured from the top left
 * corner, so that pixel (0, 0) has its centre at (0.5, 0.5).
 */
final class Plane {
  final int width;
  final int height;
  final float[] pixels;

  Plane(int width, int height, float[] pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /** The means of the squares of four pixels. */
  static Plane halve(int width, int height, Pixels source) {
    int w = (width + 1) / 2;
    int h = (height + 1) / 2;
    float[] means = new float[w * h];
    for (int y = 0; y < h; y++) {
      int below = Math.min(2 * y + 1, height - 1);
      for (int x = 0; x < w; x++) {
        int right = Math.min(2 * x + 1, width - 1);
        means[y * w + x] =
            0.25f
                * ((source.at(2 * x, 2 * y) + source.at(right, 2 * y))
                    + (source.at(2 * x, below) + source.at(right, below)));
      }
    }
    return new Plane(w, h, means);
  }

  float at(int x, int y) {
    return pixels[y * width + x];
  }

  /** Interpolates a grid of cells of one size, row by row, from its top left corner. */
  void sample(double left, double top, double cell, int columns, int rows, float[] out) {
    int[] lefts = new int[columns];
    int[] rights = new int[columns];
    float[] shares = new float[columns];
    for (int u = 0; u < columns; u++) {
      double x = inside(left + (u + 0.5) * cell, width);
      lefts[u] = (int) x;
      rights[u] = Math.min(lefts[u] + 1, width - 1);
      shares[u] = (float) (x - lefts[u]);
    }
    for (int v = 0; v < rows; v++) {
      double y = inside(top + (v + 0.5) * cell, height);
      int above = ((int) y) * width;
      int below = Math.min((int) y + 1, height - 1) * width;
      float share = (float) (y - (int) y);
      for (int u = 0; u < columns; u++) {
        out[v * columns + u] =
            mix(
                mix(pixels[above + lefts[u]], pixels[above + rights[u]], shares[u]),
                mix(pixels[below + lefts[u]], pixels[below + rights[u]], shares[u]),
                share);
      }
    }
  }

  /** A window of some pixels, turned upright and interpolated at so many pixels a side. */
  static Plane upright(int width, int height, Pixels source, Window window, int side) {
    double cos = window.size() / side * StrictMath.cos(window.tilt());
    double sin = window.size() / side * StrictMath.sin(window.tilt());
    float[] out = new float[side * side];
    for (int v = 0; v < side; v++) {
      double down = v + 0.5 - side / 2.0;
      for (int u = 0; u < side; u++) {
        double across = u + 0.5 - side / 2.0;
        double x = inside(window.x() + cos * across - sin * down, width);
        double y = inside(window.y() + sin * across + cos * down, height);
        int left = (int) x;
        int above = (int) y;
        int right = Math.min(left + 1, width - 1);
        int below = Math.min(above + 1, height - 1);
        float share = (float) (x - left);
        out[v * side + u] =
            mix(
                mix(source.at(left, above), source.at(right, above), share),
                mix(source.at(left, below), source.at(right, below), share),
                (float) (y - above));
      }
    }
    return new Plane(side, side, out);
  }

  /** Left for right. */
  Plane mirrored() {
    float[] out = new float[pixels.length];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        out[y * width + x] = at(width - 1 - x, y);
      }
    }
    return new Plane(width, height, out);
  }

  /** A position as a pixel's index, with its fraction, no further out than the edge's pixels. */
  private static double inside(double position, int length) {
    double index = position - 0.5;
    return index < 0 ? 0 : index > length - 1 ? length - 1 : index;
  }

  private static float mix(float from, float to, float share) {
    return from + share * (to - from);
  }

  interface Pixels {
    float at(int x, int y);
  }
}
