package io.github.monogenic.mbc.image;

/**
 * A position in an image, in pixels. Immutable, thread-safe and free to create.
 *
 * @param x to the right of the centre of the top left pixel
 * @param y below the centre of the top left pixel
 */
public record Point(double x, double y) {
  /** Refuses NaN and infinities. */
  public Point {
    if (!Double.isFinite(x) || !Double.isFinite(y)) {
      throw new IllegalArgumentException("a point needs finite coordinates, not " + x + ", " + y);
    }
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
