package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.internal.kernels.Kernels;
import io.github.monogenic.mbc.internal.support.Require;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Codes each pixel by its 8 neighbours, a bit each (Eq. 12): bit 0 is east, and the rest follow
 * anticlockwise on screen. Neighbours are whole pixels, the diagonal ones round(radius / sqrt 2)
 * along each axis. The padding gets no code, nor does a pixel that lacks a neighbour.
 *
 * <p>Immutable and thread-safe. A 128x128 map takes some tens of microseconds.
 */
public final class LocalPatterns {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
  private static final long EACH_BYTE = 0x0101010101010101L;

  private final int stride;
  private final int pixels;
  private final int width;
  private final int height;
  private final int first;
  private final int end;
  private final int[] neighbours;

  /** Patterns for arrays of this width and height, which include the padding at each side. */
  public LocalPatterns(int width, int height, int padding, int radius) {
    this(width, height, padding, padding, radius);
  }

  LocalPatterns(int width, int height, int sidePadding, int topPadding, int radius) {
    Require.inRange("radius", radius, 1, 32);
    int side = Math.max(sidePadding, radius);
    int top = Math.max(topPadding, radius);
    this.stride = width;
    this.pixels = width * height;
    this.width = width - 2 * side;
    this.height = height - 2 * top;
    if (this.width < Long.BYTES || this.height < 1) {
      throw new IllegalArgumentException(
          "a radius of %d leaves too little of %dx%d pixels to code"
              .formatted(radius, width, height));
    }
    this.first = top * stride + side;
    this.end = pixels - first;
    int r = radius;
    int d = (int) Math.round(radius / Math.sqrt(2));
    int up = -stride;
    this.neighbours =
        new int[] {r, d + d * up, r * up, -d + d * up, -r, -d - d * up, -r * up, d - d * up};
  }

  /** What a code becomes in the mirror image: east and west change places. Higher bits stay. */
  public static int mirror(int code) {
    int mirrored = code & ~0xFF;
    for (int bit = 0; bit < 8; bit++) {
      mirrored |= (code >> bit & 1) << ((4 - bit) & 7);
    }
    return mirrored;
  }

  /** Sets a bit where the neighbour is at least the centre (Eq. 13), as LBP does. */
  public CodeMap atLeastCentre(float[] values) {
    return map(comparisons(values, new byte[pixels]), 8, new byte[pixels]);
  }

  /** Sets a bit where the neighbour's label, from 0 to 127, is not the centre's (Eq. 14). */
  public CodeMap differing(byte[] labels) {
    return map(differences(labels, 0x7F, new byte[pixels]), 8, new byte[pixels]);
  }

  /** The length of the arrays that are coded. */
  int pixels() {
    return pixels;
  }

  void requireRoomFor(Grid grid) {
    grid.requireRoom(width, height);
  }

  byte[] comparisons(float[] values, byte[] patterns) {
    requireSize(values.length);
    Kernels.fastest().atLeastCentre(values, neighbours, first, end, patterns);
    return patterns;
  }

  /** Compares the masked bits of the labels, eight pixels at a time. */
  byte[] differences(byte[] labels, int mask, byte[] patterns) {
    requireSize(labels.length);
    long masks = mask * EACH_BYTE;
    for (int next = first; next < end; next += Long.BYTES) {
      int at = Math.min(next, end - Long.BYTES);
      long centres = (long) EIGHT_BYTES.get(labels, at);
      long bits = 0;
      for (int bit = 0; bit < 8; bit++) {
        long changed = (centres ^ (long) EIGHT_BYTES.get(labels, at + neighbours[bit])) & masks;
        // Adding 127 carries into the top bit of each byte that is not 0.
        bits = bits >>> 1 | ((changed + 0x7F * EACH_BYTE) & EACH_BYTE << 7);
      }
      EIGHT_BYTES.set(patterns, at, bits);
    }
    return patterns;
  }

  /** The coded pixels' patterns, with the low bits of {@code above} on top to make up the bits. */
  CodeMap map(byte[] patterns, int bits, byte[] above) {
    char[] codes = new char[width * height];
    Kernels.fastest().joinBytes(patterns, above, first, stride, width, (1 << bits) - 1, codes);
    return new CodeMap(width, height, bits, codes);
  }

  private void requireSize(int length) {
    if (length != pixels) {
      throw new IllegalArgumentException("expected " + pixels + " values, not " + length);
    }
  }
}
