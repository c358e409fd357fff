package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.PIXELS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** A face's samples with a margin around them, from which a word can be read at any shift. */
final class Samples {
  /** The margin, in pixels. */
  static final int MARGIN = 16;

  /** From a position to the one below it. Two pixels across take two bytes. */
  static final int ROW = PIXELS + 2 * MARGIN;

  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_SAMPLE = 0x0001000100010001L;

  private final byte[] bytes = new byte[ROW * ROW];

  /** The samples in a face's words from {@code first} on. The margin is zero. */
  Samples(Cells face, int first) {
    for (int y = 0; y < PIXELS; y++) {
      for (int column = 0; column < SIDE; column++) {
        WORD.set(bytes, position(8 * column, y), face.word(first + y * SIDE + column));
      }
    }
  }

  /** Fills the margin with the nearest samples. */
  Samples extend() {
    for (int y = 0; y < PIXELS; y++) {
      long left = (word(position(0, y)) & 0xFFFF) * EACH_SAMPLE;
      long right = (word(position(PIXELS - 8, y)) >>> 48) * EACH_SAMPLE;
      for (int x = 0; x < MARGIN; x += 8) {
        WORD.set(bytes, position(x - MARGIN, y), left);
        WORD.set(bytes, position(x + PIXELS, y), right);
      }
    }
    for (int y = 0; y < MARGIN; y++) {
      System.arraycopy(bytes, MARGIN * ROW, bytes, y * ROW, ROW);
      System.arraycopy(bytes, (ROW - MARGIN - 1) * ROW, bytes, (ROW - 1 - y) * ROW, ROW);
    }
    return this;
  }

  /** Where the sample of a pixel in an even column is. */
  static int position(int x, int y) {
    return (y + MARGIN) * ROW + x + MARGIN;
  }

  /** The sample at a position and the three to its right. */
  long word(int position) {
    return (long) WORD.get(bytes, position);
  }
}
