package io.github.monogenic.mbc.internal.synthetic;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Point;

/**
 * Where a drawn head lies in its image. The head's own coordinates (u, v) start between the eyes,
 * run right and down, and have the distance between the eyes as their unit.
 *
 * @param x the column between the eyes
 * @param y the row between the eyes
 * @param span the distance between the eyes, in pixels
 * @param slope the tangent of the head's tilt
 * @param squeeze how much shorter a unit is downward than across
 */
record Pose(double x, double y, double span, double slope, double squeeze) {
  double xAt(double u, double v) {
    return x + span * (u - slope * v);
  }

  double yAt(double u, double v) {
    return y + span / squeeze * (v + slope * u);
  }

  /** The head's coordinates at each pixel of an image, row by row. */
  void locate(int width, float[] u, float[] v) {
    double scale = 1 / (span * (1 + slope * slope));
    for (int row = 0, i = 0; i < u.length; row++) {
      double down = (row - y) * squeeze * scale;
      for (int column = 0; column < width; column++, i++) {
        double across = (column - x) * scale;
        u[i] = (float) (across + slope * down);
        v[i] = (float) (down - slope * across);
      }
    }
  }

  Eyes eyes() {
    return new Eyes(new Point(xAt(-0.5, 0), yAt(-0.5, 0)), new Point(xAt(0.5, 0), yAt(0.5, 0)));
  }
}
