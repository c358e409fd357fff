package io.github.monogenic.mbc.internal.pixels;

/**
 * Where a rendered face lies in its image: its pixel (u, v) comes from {@code (x + xu u + xv v, y +
 * yu u + yv v)}.
 */
public record Placement(
    int width, int height, double x, double xu, double xv, double y, double yu, double yv) {

  /** The column that a rendered pixel comes from. */
  public double xAt(double u, double v) {
    return x + xu * u + xv * v;
  }

  /** The row that a rendered pixel comes from. */
  public double yAt(double u, double v) {
    return y + yu * u + yv * v;
  }
}
