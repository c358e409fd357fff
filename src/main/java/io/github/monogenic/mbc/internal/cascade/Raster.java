package io.github.monogenic.mbc.internal.cascade;

/**
 * Pixels to sample from, whose edges repeat outward. Positions are measured from the top left
 * corner, so that pixel (0, 0) has its centre at (0.5, 0.5).
 */
interface Raster {
  int width();

  int height();

  float at(int x, int y);

  /** The means of the squares of four pixels. */
  default Plane halved() {
    int columns = (width() + 1) / 2;
    int rows = (height() + 1) / 2;
    float[] means = new float[columns * rows];
    for (int y = 0; y < rows; y++) {
      int below = Math.min(2 * y + 1, height() - 1);
      for (int x = 0; x < columns; x++) {
        int right = Math.min(2 * x + 1, width() - 1);
        means[y * columns + x] =
            0.25f * ((at(2 * x, 2 * y) + at(right, 2 * y)) + (at(2 * x, below) + at(right, below)));
      }
    }
    return new Plane(columns, rows, means);
  }

  /** Interpolates a grid of pixels of one size, turned clockwise about its centre at (x, y). */
  default Plane upright(double x, double y, double tilt, double pixel, int columns, int rows) {
    double cos = pixel * StrictMath.cos(tilt);
    double sin = pixel * StrictMath.sin(tilt);
    double across = (1 - columns) / 2.0;
    float[] out = new float[columns * rows];
    for (int v = 0; v < rows; v++) {
      double down = v + (1 - rows) / 2.0;
      double px = x + cos * across - sin * down;
      double py = y + sin * across + cos * down;
      for (int u = 0; u < columns; u++, px += cos, py += sin) {
        out[v * columns + u] = between(index(px, width()), index(py, height()));
      }
    }
    return new Plane(columns, rows, out);
  }

  private float between(double x, double y) {
    int left = (int) x;
    int above = (int) y;
    int right = Math.min(left + 1, width() - 1);
    int below = Math.min(above + 1, height() - 1);
    float share = (float) (x - left);
    return mix(
        mix(at(left, above), at(right, above), share),
        mix(at(left, below), at(right, below), share),
        (float) (y - above));
  }

  /** A position as a pixel's index, with its fraction, no further out than the edge's pixels. */
  static double index(double position, int length) {
    double index = position - 0.5;
    return index < 0 ? 0 : index > length - 1 ? length - 1 : index;
  }

  static float mix(float from, float to, float share) {
    return from + share * (to - from);
  }
}
