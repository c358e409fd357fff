package io.github.monogenic.mbc.internal.cascade;

import static io.github.monogenic.mbc.internal.cascade.Raster.mix;

/** Cuts the surroundings of a tilted window out of a photo, upright. Reused, by one thread. */
final class UprightView {
  /** Positions advance in fixed point. */
  private static final int FRACTION_BITS = 16;

  private static final int ONE = 1 << FRACTION_BITS;

  private final Pyramid pyramid;
  private final Plane view;

  /** The part of an octave that the view covers. */
  private float[] region = new float[0];

  UprightView(Pyramid pyramid, int width, int height) {
    this.pyramid = pyramid;
    view = new Plane(width, height);
  }

  /**
   * The view around a window's centre, which the next call overwrites.
   *
   * @param pixel the side of the view's pixels, in the photo's
   */
  Raster around(Window window, double pixel, boolean mirrored) {
    int halvings = pyramid.halvings(Math.sqrt(2) * pixel);
    double unit = 1 << halvings;
    double x = window.x() / unit - 0.5;
    double y = window.y() / unit - 0.5;
    double cos = pixel / unit * StrictMath.cos(window.tilt());
    double sin = pixel / unit * StrictMath.sin(window.tilt());

    int across = (int) (Math.abs(cos) * view.width + Math.abs(sin) * view.height) + 4;
    int down = (int) (Math.abs(sin) * view.width + Math.abs(cos) * view.height) + 4;
    int left = (int) Math.floor(x + 1 - across / 2.0);
    int top = (int) Math.floor(y + 1 - down / 2.0);
    copyRegion(pyramid.octave(halvings), left, top, across, down);

    int direction = mirrored ? -1 : 1;
    double u = direction * (1 - view.width) / 2.0;
    for (int row = 0; row < view.height; row++) {
      double v = row + (1 - view.height) / 2.0;
      sampleRow(
          row,
          fixed(x - left + cos * u - sin * v),
          fixed(y - top + sin * u + cos * v),
          fixed(direction * cos),
          fixed(direction * sin),
          across);
    }
    return view;
  }

  private void copyRegion(Raster octave, int left, int top, int across, int down) {
    if (region.length < across * down) {
      region = new float[2 * across * down];
    }
    for (int row = 0; row < down; row++) {
      octave.copyRow(left, top + row, region, row * across, across);
    }
  }

  private void sampleRow(int row, int x, int y, int dx, int dy, int stride) {
    for (int i = row * view.width; i < (row + 1) * view.width; i++, x += dx, y += dy) {
      int at = (y >> FRACTION_BITS) * stride + (x >> FRACTION_BITS);
      float share = fraction(x);
      view.values[i] =
          mix(
              mix(region[at], region[at + 1], share),
              mix(region[at + stride], region[at + stride + 1], share),
              fraction(y));
    }
  }

  private static int fixed(double position) {
    return (int) Math.round(position * ONE);
  }

  private static float fraction(int position) {
    return (position & (ONE - 1)) * (1f / ONE);
  }
}
