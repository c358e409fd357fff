package io.github.monogenic.mbc.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/**
 * A grey image, with values nominally from 0 (black) to 255 (white).
 *
 * <p>Immutable and thread-safe. An image made from 8-bit data takes one byte a pixel, and any other
 * four. Making, cropping or resizing one takes time in proportion to its pixels.
 */
public final class GrayImage {
  /** The most pixels in an image: a little more than a 200-megapixel camera's. */
  public static final int MAX_PIXELS = 250_000_000;

  /** The share of a value by which resampling's rounding errors may move it. */
  private static final float ROUNDING = 1e-5f;

  private final int width;
  private final int height;
  private final Pixels pixels;

  GrayImage(int width, int height, Pixels pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /**
   * Reads a JPEG, PNG, WebP, GIF, BMP, TIFF or Netpbm file, whatever its name, and turns it as its
   * EXIF orientation says. Colour and transparency are treated as by {@link #of(BufferedImage)}.
   *
   * @throws IOException naming the file and the cause, if it is missing, damaged, cut short, in
   *     another format, all one grey, under 8 pixels a side, or too large
   */
  public static GrayImage read(Path file) throws IOException {
    return ImageFile.read(file);
  }

  /**
   * Reads an image from a stream, as {@link #read(Path)} does from a file. The stream stays open,
   * at no particular position.
   *
   * @param name what error messages call the image
   */
  public static GrayImage read(InputStream in, String name) throws IOException {
    return ImageFile.read(in, name);
  }

  /**
   * The brightness of an image. Grey values are taken as they are stored, colours are weighted as
   * in ITU-R BT.601, and what is transparent is white. Samples of more than 8 bits are scaled from
   * the bits that they use, so 12 bits stored in 16 are not dark.
   */
  public static GrayImage of(BufferedImage image) {
    requireSize(image.getWidth(), image.getHeight());
    return Luma.of(image, Orientation.UPRIGHT);
  }

  /** A copy of unsigned bytes, row by row. */
  public static GrayImage of(int width, int height, byte[] pixels) {
    requireLength(width, height, pixels.length);
    return new GrayImage(width, height, new Pixels.Bytes(pixels.clone()));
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
    return new GrayImage(width, height, new Pixels.Floats(copy));
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** The value in a column and a row, counted from 0 at the top left. */
  public float at(int x, int y) {
    return pixels.at(Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width));
  }

  /** A copy of the values, row by row. */
  public float[] toArray() {
    float[] values = new float[width * height];
    pixels.copy(0, values, 0, values.length);
    return values;
  }

  /** An 8-bit grey copy, rounded, and clipped to black and white. */
  public BufferedImage toBufferedImage() {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    byte[] row = new byte[width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        row[x] = Pixels.Bytes.nearest(pixels.at(y * width + x));
      }
      image.getRaster().setDataElements(0, y, width, 1, row);
    }
    return image;
  }

  /**
   * The pixels in a box.
   *
   * @throws IllegalArgumentException if any of the box is outside the image
   */
  public GrayImage crop(Box box) {
    if (Math.min(box.x(), box.y()) < 0
        || box.width() > width - box.x()
        || box.height() > height - box.y()) {
      throw new IllegalArgumentException("the box " + box + " reaches outside the " + this);
    }
    return box.width() == width && box.height() == height
        ? this
        : new GrayImage(box.width(), box.height(), pixels.crop(width, box));
  }

  /**
   * This image stretched to a size by a Catmull-Rom filter, which widens when it shrinks so that
   * nothing aliases. Values are neither rounded nor clipped, and overshoot a little at sharp edges.
   */
  public GrayImage resize(int newWidth, int newHeight) {
    requireSize(newWidth, newHeight);
    return newWidth == width && newHeight == height
        ? this
        : Resize.render(this, newWidth, newHeight);
  }

  @Override
  public String toString() {
    return width + "x" + height + " image";
  }

  /** Fills an array with a row from a column on. Beyond the image, its edges repeat. */
  void copyRow(int x, int y, float[] into) {
    int row = Math.max(0, Math.min(height - 1, y)) * width;
    int start = Math.max(0, Math.min(into.length, -x));
    int end = Math.max(start, Math.min(into.length, width - x));
    Arrays.fill(into, 0, start, pixels.at(row));
    if (start < end) {
      pixels.copy(row + x + start, into, start, end - start);
    }
    Arrays.fill(into, end, into.length, pixels.at(row + width - 1));
  }

  boolean isFlat() {
    float first = pixels.at(0);
    for (int i = 1; i < width * height; i++) {
      if (Math.abs(pixels.at(i) - first) > ROUNDING * Math.abs(first)) {
        return false;
      }
    }
    return true;
  }

  static void requireSize(int width, int height) {
    if (Math.min(width, height) < 1) {
      throw new IllegalArgumentException(
          "an image needs a positive width and height, not " + width + "x" + height);
    }
    if ((long) width * height > MAX_PIXELS) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "too large: %dx%d is over the limit of %,d pixels",
              width,
              height,
              MAX_PIXELS));
    }
  }

  private static void requireLength(int width, int height, int length) {
    requireSize(width, height);
    if (length != width * height) {
      throw new IllegalArgumentException(
          "a " + width + "x" + height + " image has " + width * height + " pixels, not " + length);
    }
  }
}
