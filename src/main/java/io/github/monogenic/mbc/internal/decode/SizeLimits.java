package io.github.monogenic.mbc.internal.decode;

import io.github.monogenic.mbc.internal.pixels.Sizes;
import java.io.IOException;
import javax.imageio.ImageReader;

/** Refuses a file by the size that its header claims, before any pixel is allocated. */
final class SizeLimits {
  private static final int MEGABYTE = 1 << 20;

  private SizeLimits() {}

  static void require(ImageReader reader) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    requireRoomForFace(width, height);
    // The decoded samples, and a byte for the brightness.
    requireHeap(width, height, reader.getRawImageType(0).getColorModel().getPixelSize() / 8 + 1);
  }

  private static void requireRoomForFace(int width, int height) throws Refusal {
    try {
      Sizes.requireFace(width, height);
      Sizes.requireImage(width, height);
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }

  private static void requireHeap(int width, int height, int bytesPerPixel) throws Refusal {
    long needed = (long) width * height * bytesPerPixel;
    long heap = Runtime.getRuntime().maxMemory();
    if (needed > heap) {
      throw new Refusal(
          "too large: "
              + width
              + "x"
              + height
              + " pixels need "
              + needed / MEGABYTE
              + " MB, and Java's heap is "
              + heap / MEGABYTE
              + " MB; give it more with -Xmx");
    }
  }
}
