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

  private static final ThreadLocal<byte[][]> KEPT = ThreadLocal.withInitial(Samples::newRoom);

  /** For each sample, its signs. The margin repeats the nearest sample. */
  private final byte[] signs;

  /** Which of those count: none in the margin. */
  private final byte[] counted;

  Samples(Cells face, byte[][] room) {
    this.signs = room[0];
    this.counted = room[1];
    for (int y = 0; y < PIXELS; y++) {
      for (int column = 0; column < SIDE; column++) {
        WORD.set(signs, position(8 * column, y), face.word(Cells.SIGNS + y * SIDE + column));
        WORD.set(counted, position(8 * column, y), face.word(Cells.COUNTED + y * SIDE + column));
      }
    }
    extendSigns();
  }

  /** Arrays to hold a face's samples. Later faces may reuse them. */
  static byte[][] newRoom() {
    return new byte[2][ROW * ROW];
  }

  /** The samples in arrays that this thread's next call reuses. */
  static Samples briefly(Cells face) {
    return new Samples(face, KEPT.get());
  }

  private void extendSigns() {
    for (int y = 0; y < PIXELS; y++) {
      long left = (signs(position(0, y)) & 0xFFFF) * EACH_SAMPLE;
      long right = (signs(position(PIXELS - 8, y)) >>> 48) * EACH_SAMPLE;
      for (int x = 0; x < MARGIN; x += 8) {
        WORD.set(signs, position(x - MARGIN, y), left);
        WORD.set(signs, position(x + PIXELS, y), right);
      }
    }
    for (int y = 0; y < MARGIN; y++) {
      System.arraycopy(signs, MARGIN * ROW, signs, y * ROW, ROW);
      System.arraycopy(signs, (ROW - MARGIN - 1) * ROW, signs, (ROW - 1 - y) * ROW, ROW);
    }
  }

  /** Where the sample of a pixel in an even column is. */
  static int position(int x, int y) {
    return (y + MARGIN) * ROW + x + MARGIN;
  }

  /** The signs of the sample at a position and of the three to its right. */
  long signs(int position) {
    return (long) WORD.get(signs, position);
  }

  /** Which of those count. */
  long counted(int position) {
    return (long) WORD.get(counted, position);
  }
}
