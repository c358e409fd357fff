package io.github.monogenic.mbc.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A grey image, with values nominally from 0 to 255. Immutable and thread-safe. */
public final class GrayImage {
  private final int width;
  private final int height;
  private final float[] values;

  private GrayImage(int width, int height, float[] values) {
    if (width < 1 || height < 1 || (long) width * height != values.length) {
      throw new IllegalArgumentException(values.length + " values for " + width + "x" + height);
    }
    this.width = width;
    this.height = height;
    this.values = values;
  }

  /** Reads an image file. */
  public static GrayImage read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  /** Reads an image from a stream, which stays open. Errors begin with the name. */
  public static GrayImage read(InputStream in, String name) throws IOException {
    BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(in));
    if (image == null) {
      throw new IOException(name + ": not an image");
    }
    return of(image);
  }

  /** The luma of an image. */
  public static GrayImage of(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    float[] values = new float[width * height];
    if (image.getType() == BufferedImage.TYPE_BYTE_GRAY) {
      image.getRaster().getSamples(0, 0, width, height, 0, values);
    } else {
      int[] rgb = image.getRGB(0, 0, width, height, null, 0, width);
      for (int i = 0; i < rgb.length; i++) {
        int c = rgb[i];
        values[i] =
            (19595 * (c >> 16 & 255) + 38470 * (c >> 8 & 255) + 7471 * (c & 255) + 32768) >> 16;
      }
    }
    return new GrayImage(width, height, values);
  }

  /** A copy of unsigned bytes, row by row. */
  public static GrayImage of(int width, int height, byte[] pixels) {
    float[] values = new float[pixels.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = pixels[i] & 255;
    }
    return new GrayImage(width, height, values);
  }

  /** A copy of finite values, row by row. */
  public static GrayImage of(int width, int height, float[] pixels) {
    for (float value : pixels) {
      if (!Float.isFinite(value)) {
        throw new IllegalArgumentException("a pixel is " + value);
      }
    }
    return new GrayImage(width, height, pixels.clone());
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** The value at a column and a row. */
  public float at(int x, int y) {
    return values[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
  }

  /** A copy of the values, row by row. */
  public float[] toArray() {
    return values.clone();
  }

  /** An 8-bit grey copy. */
  public BufferedImage toBufferedImage() {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    for (int i = 0; i < values.length; i++) {
      image
          .getRaster()
          .getDataBuffer()
          .setElem(i, Math.max(0, Math.min(255, Math.round(values[i]))));
    }
    return image;
  }

  /** The pixels in a box, all of which must be inside the image. */
  public GrayImage crop(Box box) {
    if (box.x() < 0
        || box.y() < 0
        || box.width() > width - box.x()
        || box.height() > height - box.y()) {
      throw new IllegalArgumentException(
          "the box " + box + " reaches outside the " + width + "x" + height + " image");
    }
    float[] part = new float[box.width() * box.height()];
    for (int y = 0; y < box.height(); y++) {
      System.arraycopy(values, (box.y() + y) * width + box.x(), part, y * box.width(), box.width());
    }
    return new GrayImage(box.width(), box.height(), part);
  }

  /** This image stretched to a size, without aliasing. */
  public GrayImage resize(int newWidth, int newHeight) {
    if (newWidth == width && newHeight == height) {
      return this;
    }
    double sx = (double) width / newWidth;
    double sy = (double) height / newHeight;
    return Warp.render(
        this, new Placement(newWidth, newHeight, (sx - 1) / 2, sx, 0, (sy - 1) / 2, 0, sy));
  }

  Box bounds() {
    return new Box(0, 0, width, height);
  }

  boolean isFlat() {
    for (float value : values) {
      if (value != values[0]) {
        return false;
      }
    }
    return true;
  }
}
