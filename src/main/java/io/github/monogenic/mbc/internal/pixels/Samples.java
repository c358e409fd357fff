package io.github.monogenic.mbc.internal.pixels;

import java.nio.Buffer;
import java.nio.ByteBuffer;

/** Numbered grey values. Bytes take a quarter of the memory of floats, which large photos need. */
abstract sealed class Samples {
  /** Looking a float up is quicker than converting to it. */
  private static final float[] FLOATS = new float[256];

  static {
    for (int i = 0; i < FLOATS.length; i++) {
      FLOATS[i] = i;
    }
  }

  abstract float at(int index);

  /** Reads values that are a step apart. */
  abstract void read(int from, int step, float[] into, int offset, int count);

  /** A copy, row by row, of a rectangle whose columns and rows are each a step apart. */
  abstract Samples copy(int from, int across, int down, int width, int height);

  /** Unsigned bytes in an array. */
  static final class Bytes extends Samples {
    private final byte[] values;

    Bytes(byte[] values) {
      this.values = values;
    }

    @Override
    float at(int index) {
      return values[index] & 255;
    }

    @Override
    void read(int from, int step, float[] into, int offset, int count) {
      if (step == 1) {
        // With a constant step, the compiler checks the bounds once for the whole loop.
        for (int i = 0; i < count; i++) {
          into[offset + i] = FLOATS[values[from + i] & 255];
        }
      } else {
        for (int i = 0; i < count; i++) {
          into[offset + i] = FLOATS[values[from + i * step] & 255];
        }
      }
    }

    @Override
    Samples copy(int from, int across, int down, int width, int height) {
      return new Buffered(ByteBuffer.wrap(values)).copy(from, across, down, width, height);
    }
  }

  /** Unsigned bytes in a buffer that may hide its array, or have none. */
  static final class Buffered extends Samples {
    private final ByteBuffer values;

    Buffered(ByteBuffer values) {
      this.values = values;
    }

    @Override
    float at(int index) {
      return values.get(index) & 255;
    }

    @Override
    void read(int from, int step, float[] into, int offset, int count) {
      for (int i = 0; i < count; i++) {
        into[offset + i] = FLOATS[values.get(from + i * step) & 255];
      }
    }

    @Override
    Samples copy(int from, int across, int down, int width, int height) {
      byte[] copy = new byte[width * height];
      ByteBuffer cursor = values.duplicate();
      for (int y = 0; y < height; y++) {
        if (across == 1) {
          ((Buffer) cursor).position(from + y * down); // Android lacks ByteBuffer's override.
          cursor.get(copy, y * width, width);
        } else {
          for (int x = 0; x < width; x++) {
            copy[y * width + x] = values.get(from + y * down + x * across);
          }
        }
      }
      return new Bytes(copy);
    }
  }

  /** Floats in an array. */
  static final class Floats extends Samples {
    private final float[] values;

    Floats(float[] values) {
      this.values = values;
    }

    @Override
    float at(int index) {
      return values[index];
    }

    @Override
    void read(int from, int step, float[] into, int offset, int count) {
      if (step == 1) {
        System.arraycopy(values, from, into, offset, count);
      } else {
        for (int i = 0; i < count; i++) {
          into[offset + i] = values[from + i * step];
        }
      }
    }

    @Override
    Samples copy(int from, int across, int down, int width, int height) {
      float[] copy = new float[width * height];
      for (int y = 0; y < height; y++) {
        read(from + y * down, across, copy, y * width, width);
      }
      return new Floats(copy);
    }
  }
}
