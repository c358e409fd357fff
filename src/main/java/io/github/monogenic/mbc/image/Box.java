package io.github.monogenic.mbc.image;

/**
 * A rectangle of whole pixels, from its top left one. Immutable, thread-safe and free to create.
 *
 * @param x the first column, which may lie outside an image
 * @param y the first row, which may lie outside an image
 * @param width the number of columns, at least 1
 * @param height the number of rows, at least 1
 */
public record Box(int x, int y, int width, int height) {
  /** Refuses an empty box. */
  public Box {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "a box needs a positive width and height, not " + width + "x" + height);
    }
  }

  /** The box as {@code X,Y,W,H}. */
  @Override
  public String toString() {
    return x + "," + y + "," + width + "," + height;
  }
}
