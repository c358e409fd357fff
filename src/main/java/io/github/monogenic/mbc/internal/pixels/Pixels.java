package io.github.monogenic.mbc.internal.pixels;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * A rectangle of grey values. Pixel (x, y) is sample {@code origin + x across + y down}, so a turn,
 * a mirror image or a camera's strides change those three numbers and move no sample.
 */
public final class Pixels {
  /** The share of a value by which resampling's rounding errors may move it. */
  private static final float ROUNDING = 1e-5f;

  private final Samples samples;
  private final int width;
  private final int height;
  private final int origin;
  private final int across;
  private final int down;

  private Pixels(Samples samples, int width, int height, int origin, int across, int down) {
    this.samples = samples;
    this.width = width;
    this.height = height;
    this.origin = origin;
    this.across = across;
    this.down = down;
  }

  /** Unsigned bytes, row by row, which are not copied. */
  public static Pixels of(int width, int height, byte[] values) {
    return new Pixels(new Samples.Bytes(values), width, height, 0, 1, width);
  }

  /** Floats, row by row, which are not copied. */
  public static Pixels of(int width, int height, float[] values) {
    return new Pixels(new Samples.Floats(values), width, height, 0, 1, width);
  }

  /** Unsigned bytes from a buffer's position on, which are not copied. */
  public static Pixels of(
      int width, int height, ByteBuffer buffer, int offset, int rowStride, int pixelStride) {
    boolean onHeap = buffer.hasArray();
    Samples samples =
        onHeap ? new Samples.Bytes(buffer.array()) : new Samples.Buffered(buffer.duplicate());
    int origin = (onHeap ? buffer.arrayOffset() : 0) + buffer.position() + offset;
    return new Pixels(samples, width, height, origin, pixelStride, rowStride);
  }

  /** The unsigned byte nearest to a grey value. */
  public static byte nearestByte(float value) {
    return (byte) Math.max(0, Math.min(255, (int) (value + 0.5f)));
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** One value, which must be inside the rectangle. */
  public float at(int x, int y) {
    return samples.at(index(Objects.checkIndex(x, width), Objects.checkIndex(y, height)));
  }

  /** Copies a run of a row. Beyond the rectangle, its edges repeat. */
  public void copyRow(int x, int y, float[] into, int offset, int count) {
    int row = Math.max(0, Math.min(height - 1, y));
    int start = (int) Math.max(0, Math.min(count, -(long) x));
    int end = (int) Math.max(start, Math.min(count, (long) width - x));
    if (start > 0) {
      Arrays.fill(into, offset, offset + start, at(0, row));
    }
    if (start < end) {
      samples.read(index(x + start, row), across, into, offset + start, end - start);
    }
    if (end < count) {
      Arrays.fill(into, offset + end, offset + count, at(width - 1, row));
    }
  }

  /** A copy of a part that lies inside the rectangle. */
  public Pixels copy(int x, int y, int columns, int rows) {
    Samples copy = samples.copy(index(x, y), across, down, columns, rows);
    return new Pixels(copy, columns, rows, 0, 1, columns);
  }

  /** A copy, with its samples row by row. */
  public Pixels copy() {
    return copy(0, 0, width, height);
  }

  /** The same samples, turned clockwise by a multiple of 90 degrees. */
  public Pixels turned(int degrees) {
    Pixels turned = this;
    for (int left = clockwise(degrees); left > 0; left -= 90) {
      turned = turned.quarterTurn();
    }
    return turned;
  }

  /** A turn as 0, 90, 180 or 270 degrees; any other is refused. */
  public static int clockwise(int degrees) {
    if (degrees % 90 != 0) {
      throw new IllegalArgumentException("a turn must be a multiple of 90 degrees, not " + degrees);
    }
    return Math.floorMod(degrees, 360);
  }

  /** The same samples, with left and right swapped. */
  public Pixels mirrored() {
    return new Pixels(samples, width, height, index(width - 1, 0), -across, down);
  }

  /** Whether all values are the same, but for rounding errors. */
  public boolean isFlat() {
    float first = at(0, 0);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (Math.abs(at(x, y) - first) > ROUNDING * Math.abs(first)) {
          return false;
        }
      }
    }
    return true;
  }

  private Pixels quarterTurn() {
    int columns = height;
    int rows = width;
    return new Pixels(samples, columns, rows, index(0, height - 1), -down, across);
  }

  private int index(int x, int y) {
    return origin + x * across + y * down;
  }
}
