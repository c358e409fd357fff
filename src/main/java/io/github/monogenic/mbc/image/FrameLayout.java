package io.github.monogenic.mbc.image;

import io.github.monogenic.mbc.internal.pixels.Pixels;
import io.github.monogenic.mbc.internal.pixels.Sizes;
import io.github.monogenic.mbc.internal.support.Require;
import java.nio.ByteBuffer;

/**
 * Where the luma (the brightness, Y) of a camera's frame lies in its buffer, and how the frame is
 * turned upright. Luma is one unsigned byte a pixel, taken as it is; colour is never read.
 *
 * <p>Immutable, thread-safe and free to create.
 *
 * @param width the columns of the frame as it is stored, before any turn
 * @param height its rows
 * @param offset the bytes before the first pixel's luma
 * @param rowStride the bytes from one row's start to the next's; the last row needs no padding
 * @param pixelStride the bytes from one pixel's luma to the next's
 * @param degrees the clockwise turn that makes the frame upright: 0, 90, 180 or 270
 * @param mirror whether left and right are swapped after that turn
 */
public record FrameLayout(
    int width,
    int height,
    int offset,
    int rowStride,
    int pixelStride,
    int degrees,
    boolean mirror) {

  /** Refuses an empty or oversized frame, rows that overlap, and a turn that is not in quarters. */
  public FrameLayout {
    Sizes.requireImage(width, height);
    Require.inRange("the offset", offset, 0, Integer.MAX_VALUE);
    Require.inRange("the pixel stride", pixelStride, 1, Integer.MAX_VALUE);
    if (rowStride < rowBytes(width, pixelStride)) {
      throw new IllegalArgumentException(
          "a row stride of "
              + rowStride
              + " is too short for "
              + width
              + " pixels at a pixel stride of "
              + pixelStride);
    }
    degrees = Pixels.clockwise(degrees);
  }

  /** A plane of luma alone, without padding. */
  public static FrameLayout gray(int width, int height) {
    return new FrameLayout(width, height, 0, width, 1, 0, false);
  }

  /** NV21 or NV12, which begin with a plane of luma. */
  public static FrameLayout nv21(int width, int height) {
    return gray(width, height);
  }

  /** I420 or YV12, which begin with a plane of luma. */
  public static FrameLayout i420(int width, int height) {
    return gray(width, height);
  }

  /** YUYV, or YUY2, in which every second byte is luma. UYVY is this with an offset of 1. */
  public static FrameLayout yuyv(int width, int height) {
    // Two pixels share four bytes, so a row of odd width is padded.
    return gray(width, height).withStrides(2 * (width + width % 2), 2);
  }

  /** This layout, beginning so many bytes into its buffer. */
  public FrameLayout withOffset(int bytes) {
    return new FrameLayout(width, height, bytes, rowStride, pixelStride, degrees, mirror);
  }

  /** This layout with the strides, in bytes, that the camera reports. */
  public FrameLayout withStrides(int row, int pixel) {
    return new FrameLayout(width, height, offset, row, pixel, degrees, mirror);
  }

  /** This layout, then turned clockwise by a multiple of 90 degrees, which may be negative. */
  public FrameLayout turned(int clockwise) {
    int turn = mirror ? -Pixels.clockwise(clockwise) : Pixels.clockwise(clockwise);
    return new FrameLayout(width, height, offset, rowStride, pixelStride, degrees + turn, mirror);
  }

  /** This layout, then with left and right swapped. */
  public FrameLayout mirrored() {
    return new FrameLayout(width, height, offset, rowStride, pixelStride, degrees, !mirror);
  }

  /**
   * The upright frame as an image of its own, so that the array can be used again at once.
   *
   * @throws IllegalArgumentException if the array ends before the last pixel
   */
  public GrayImage copy(byte[] frame) {
    return copy(ByteBuffer.wrap(frame));
  }

  /** The same from a buffer, which is read as by {@link #view(ByteBuffer)}. */
  public GrayImage copy(ByteBuffer frame) {
    return new GrayImage(upright(frame).copy());
  }

  /**
   * The upright frame, read in place. <b>The image is valid only while the array is unchanged</b>,
   * and so are its turns and mirror images, and any face given by its eyes in it, as a detector's
   * are. What is cropped, resized, rendered or extracted from it is a copy, and stays valid.
   *
   * @throws IllegalArgumentException if the array ends before the last pixel
   */
  public GrayImage view(byte[] frame) {
    return view(ByteBuffer.wrap(frame));
  }

  /**
   * The same from a buffer, which may be direct or read-only. The frame lies between its position
   * and its limit, and neither is moved.
   */
  public GrayImage view(ByteBuffer frame) {
    return GrayImage.viewOf(upright(frame));
  }

  private Pixels upright(ByteBuffer frame) {
    long needed = offset + (height - 1L) * rowStride + rowBytes(width, pixelStride);
    if (frame.remaining() < needed) {
      throw new IllegalArgumentException(
          "a %sx%s frame with offset %s, row stride %s and pixel stride %s needs %s bytes, not %s"
              .formatted(width, height, offset, rowStride, pixelStride, needed, frame.remaining()));
    }
    Pixels turned = Pixels.of(width, height, frame, offset, rowStride, pixelStride).turned(degrees);
    return mirror ? turned.mirrored() : turned;
  }

  private static long rowBytes(int width, int pixelStride) {
    return (width - 1L) * pixelStride + 1;
  }
}
