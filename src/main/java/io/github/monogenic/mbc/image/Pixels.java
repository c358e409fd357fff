package io.github.monogenic.mbc.image;

/** An image's values, row by row. Bytes take a quarter of the memory, which large photos need. */
sealed interface Pixels {
  float at(int index);

  /** Copies a run of values. */
  void copy(int from, float[] into, int offset, int count);

  /** The values in a box of rows that are {@code stride} long. */
  Pixels crop(int stride, Box box);

  private static <A> A copyBox(A all, int stride, Box box, A part) {
    for (int y = 0; y < box.height(); y++) {
      System.arraycopy(all, (box.y() + y) * stride + box.x(), part, y * box.width(), box.width());
    }
    return part;
  }

  /** Unsigned bytes. */
  final class Bytes implements Pixels {
    /** Looking a float up is quicker than converting to it. */
    private static final float[] FLOATS = new float[256];

    static {
      for (int i = 0; i < FLOATS.length; i++) {
        FLOATS[i] = i;
      }
    }

    private final byte[] values;

    Bytes(byte[] values) {
      this.values = values;
    }

    /** The byte nearest to a grey value. */
    static byte nearest(float value) {
      return (byte) Math.max(0, Math.min(255, (int) (value + 0.5f)));
    }

    @Override
    public float at(int index) {
      return values[index] & 255;
    }

    @Override
    public void copy(int from, float[] into, int offset, int count) {
      for (int i = 0; i < count; i++) {
        into[offset + i] = FLOATS[values[from + i] & 255];
      }
    }

    @Override
    public Pixels crop(int stride, Box box) {
      return new Bytes(copyBox(values, stride, box, new byte[box.width() * box.height()]));
    }
  }

  /** Floats. */
  final class Floats implements Pixels {
    private final float[] values;

    Floats(float[] values) {
      this.values = values;
    }

    @Override
    public float at(int index) {
      return values[index];
    }

    @Override
    public void copy(int from, float[] into, int offset, int count) {
      System.arraycopy(values, from, into, offset, count);
    }

    @Override
    public Pixels crop(int stride, Box box) {
      return new Floats(copyBox(values, stride, box, new float[box.width() * box.height()]));
    }
  }
}
