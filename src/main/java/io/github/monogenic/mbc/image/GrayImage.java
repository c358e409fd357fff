package io.github.monogenic.mbc.image;

import io.github.monogenic.mbc.internal.decode.Desktop;
import io.github.monogenic.mbc.internal.decode.ImageFile;
import io.github.monogenic.mbc.internal.decode.Luma;
import io.github.monogenic.mbc.internal.pixels.Pixels;
import io.github.monogenic.mbc.internal.pixels.Resize;
import io.github.monogenic.mbc.internal.pixels.Sizes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A grey image, with values nominally from 0 (black) to 255 (white).
 *
 * <p>Immutable and thread-safe; a {@linkplain FrameLayout#view(byte[]) view of a camera's buffer}
 * is so while the buffer is unchanged. An image made from 8-bit data takes one byte a pixel, and
 * any other four. Making, cropping or resizing one takes time in proportion to its pixels.
 *
 * <p>Only reading a file and using a {@code BufferedImage} need the java.desktop module.
 */
public final class GrayImage {
  /** The most pixels in an image: a little more than a 200-megapixel camera's. */
  public static final int MAX_PIXELS = Sizes.MAX_PIXELS;

  private final Pixels pixels;

  /** Whether the pixels lie in the caller's buffer, which may change later. */
  private final boolean view;

  GrayImage(Pixels pixels) {
    this(pixels, false);
  }

  private GrayImage(Pixels pixels, boolean view) {
    this.pixels = pixels;
    this.view = view;
  }

  static GrayImage viewOf(Pixels pixels) {
    return new GrayImage(pixels, true);
  }

  /**
   * Reads a JPEG, PNG, WebP, GIF, BMP, TIFF or Netpbm file, whatever its name, and turns it as its
   * EXIF orientation says. Colour and transparency are treated as by {@link #of(BufferedImage)}.
   *
   * @throws IOException naming the file and the cause, if it is missing, damaged, cut short, in
   *     another format, all one grey, under 8 pixels a side, or too large; or if java.desktop is
   *     missing
   */
  public static GrayImage read(Path file) throws IOException {
    Desktop.requireToRead(file.toString());
    return new GrayImage(ImageFile.read(file));
  }

  /**
   * Reads an image from a stream, as {@link #read(Path)} does from a file. The stream stays open,
   * at no particular position.
   *
   * @param name what error messages call the image
   */
  public static GrayImage read(InputStream in, String name) throws IOException {
    Desktop.requireToRead(name);
    return new GrayImage(ImageFile.read(in, name));
  }

  /**
   * The brightness of an image. Grey values are taken as they are stored, colours are weighted as
   * in ITU-R BT.601, and what is transparent is white. Samples of more than 8 bits are scaled from
   * the bits that they use, so 12 bits stored in 16 are not dark.
   */
  public static GrayImage of(BufferedImage image) {
    Desktop.requireForBufferedImage();
    return new GrayImage(Luma.of(image));
  }

  /** A copy of unsigned bytes, row by row. */
  public static GrayImage of(int width, int height, byte[] pixels) {
    requireLength(width, height, pixels.length);
    return new GrayImage(Pixels.of(width, height, pixels.clone()));
  }

  /** A copy of values, row by row. They are kept exactly, and may be anything finite. */
  public static GrayImage of(int width, int height, float[] pixels) {
    requireLength(width, height, pixels.length);
    float[] copy = pixels.clone();
    for (int i = 0; i < copy.length; i++) {
      if (!Float.isFinite(copy[i])) {
        throw new IllegalArgumentException(
            "the pixel at " + i % width + "," + i / width + " is " + copy[i]);
      }
    }
    return new GrayImage(Pixels.of(width, height, copy));
  }

  /** The number of columns. */
  public int width() {
    return pixels.width();
  }

  /** The number of rows. */
  public int height() {
    return pixels.height();
  }

  /** The value in a column and a row, counted from 0 at the top left. */
  public float at(int x, int y) {
    return pixels.at(x, y);
  }

  /**
   * Copies a run of a row into an array, which is quicker than calling {@link #at} for each pixel.
   * The run may lie partly or wholly outside the image, whose edges then repeat.
   *
   * @param x the run's first column
   * @param y its row
   * @param offset where in the array it goes
   * @param count its length
   */
  public void copyRow(int x, int y, float[] into, int offset, int count) {
    Objects.checkFromIndexSize(offset, count, into.length);
    pixels.copyRow(x, y, into, offset, count);
  }

  /** A copy of the values, row by row. */
  public float[] toArray() {
    float[] values = new float[width() * height()];
    for (int y = 0; y < height(); y++) {
      pixels.copyRow(0, y, values, y * width(), width());
    }
    return values;
  }

  /**
   * An 8-bit grey copy, rounded, and clipped to black and white.
   *
   * @throws UnsupportedOperationException if java.desktop is missing
   */
  public BufferedImage toBufferedImage() {
    Desktop.requireForBufferedImage();
    return Luma.toImage(pixels);
  }

  /** This image turned clockwise by a multiple of 90 degrees. No pixel is copied. */
  public GrayImage turned(int degrees) {
    return new GrayImage(pixels.turned(degrees), view);
  }

  /** This image with left and right swapped. No pixel is copied. */
  public GrayImage mirrored() {
    return new GrayImage(pixels.mirrored(), view);
  }

  /**
   * The pixels in a box.
   *
   * @throws IllegalArgumentException if any of the box is outside the image
   */
  public GrayImage crop(Box box) {
    if (Math.min(box.x(), box.y()) < 0
        || box.width() > width() - box.x()
        || box.height() > height() - box.y()) {
      throw new IllegalArgumentException("the box " + box + " reaches outside the " + this);
    }
    return hasSize(box.width(), box.height()) && !view
        ? this
        : new GrayImage(pixels.copy(box.x(), box.y(), box.width(), box.height()));
  }

  /**
   * This image stretched to a size by a Catmull-Rom filter, which widens when it shrinks so that
   * nothing aliases. Values are neither rounded nor clipped, and overshoot a little at sharp edges.
   */
  public GrayImage resize(int newWidth, int newHeight) {
    Sizes.requireImage(newWidth, newHeight);
    return hasSize(newWidth, newHeight)
        ? crop(new Box(0, 0, newWidth, newHeight))
        : new GrayImage(Resize.render(pixels, newWidth, newHeight));
  }

  @Override
  public String toString() {
    return width() + "x" + height() + " image";
  }

  Pixels pixels() {
    return pixels;
  }

  private boolean hasSize(int width, int height) {
    return width == width() && height == height();
  }

  private static void requireLength(int width, int height, int length) {
    Sizes.requireImage(width, height);
    if (length != width * height) {
      throw new IllegalArgumentException(
          "a " + width + "x" + height + " image has " + width * height + " pixels, not " + length);
    }
  }
}
