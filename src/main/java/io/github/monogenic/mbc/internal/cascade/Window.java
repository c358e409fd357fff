package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Point;

/**
 * A square of a photo, as a cascade sees it.
 *
 * @param x its centre, in pixels from the photo's left edge
 * @param y its centre, in pixels from the photo's top edge
 * @param size its side, in pixels
 * @param tilt clockwise, in radians
 */
public record Window(double x, double y, double size, double tilt) {
  /** The side of every cascade's window, in cells: the pixels that it was trained on. */
  static final int CELLS = 20;

  /** The side of a cell, in pixels. */
  double cell() {
    return size / CELLS;
  }

  /** This window moved along its own axes, by shares of its side. */
  Window moved(double right, double down) {
    double cos = size * StrictMath.cos(tilt);
    double sin = size * StrictMath.sin(tilt);
    return new Window(x + cos * right - sin * down, y + sin * right + cos * down, size, tilt);
  }

  Window scaled(double factor) {
    return new Window(x, y, size * factor, tilt);
  }

  Window turned(double angle) {
    return new Window(x, y, size, tilt + angle);
  }

  /**
   * Whether the other is so near in place and size that a dense search around this one covers it.
   */
  boolean resembles(Window other) {
    return distanceTo(other) < 0.25 * size && other.size < 1.4 * size && size < 1.4 * other.size;
  }

  /** Whether either has the other's centre in its inscribed circle, as two faces cannot. */
  public boolean overlaps(Window other) {
    return distanceTo(other) < Math.max(size, other.size) / 2;
  }

  public double distanceTo(Window other) {
    double dx = other.x - x;
    double dy = other.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  Point centre() {
    return new Point(x - 0.5, y - 0.5);
  }

  /** The upright box of the same centre and size. */
  public Box box() {
    int side = (int) Math.round(size);
    return new Box((int) Math.round(x - size / 2), (int) Math.round(y - size / 2), side, side);
  }
}
