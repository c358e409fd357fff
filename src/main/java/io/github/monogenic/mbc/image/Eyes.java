package io.github.monogenic.mbc.image;

/**
 * The centres of the two eyes of a face that is more or less upright. Immutable, thread-safe and
 * free to create.
 *
 * <p>Data sets disagree on whose left is meant, so the eyes may be given in either order.
 *
 * @param left the eye nearer the left edge of the image
 * @param right the eye nearer the right edge of the image
 */
public record Eyes(Point left, Point right) {
  /** Puts the eyes in the image's order. */
  public Eyes {
    if (left.x() > right.x()) {
      Point first = left;
      left = right;
      right = first;
    }
  }

  /** The distance between the eyes, in pixels. */
  public double distance() {
    double dx = right.x() - left.x();
    double dy = right.y() - left.y();
    return Math.sqrt(dx * dx + dy * dy);
  }

  @Override
  public String toString() {
    return left + " and " + right;
  }
}
