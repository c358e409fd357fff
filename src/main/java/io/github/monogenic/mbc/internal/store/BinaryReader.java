package io.github.monogenic.mbc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.monogenic.mbc.internal.support.Require;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * Reads what a {@link BinaryWriter} wrote, and never allocates more than the input holds. Content
 * that makes no sense is an {@link IllegalArgumentException}.
 */
public final class BinaryReader {
  private final DataInputStream in;
  private final int version;
  private long remaining;

  BinaryReader(InputStream in, long length, int version) {
    this.in = new DataInputStream(in);
    this.remaining = length;
    this.version = version;
  }

  /** The format version of what is being read. */
  public int version() {
    return version;
  }

  /** A number that must lie in a closed range. */
  public int readInt(String name, int min, int max) throws IOException {
    int value = take(Integer.BYTES).getInt();
    Require.inRange(name, value, min, max);
    return value;
  }

  /** A number. */
  public long readLong() throws IOException {
    return take(Long.BYTES).getLong();
  }

  /** A number. */
  public double readDouble() throws IOException {
    return take(Double.BYTES).getDouble();
  }

  /** A length, then so many bytes of UTF-8. */
  public String readText() throws IOException {
    return new String(readBytes(readInt("the length of a text", 0, 1 << 16)), UTF_8);
  }

  /** So many bytes. */
  public byte[] readBytes(int count) throws IOException {
    return take(count).array();
  }

  /** So many numbers. */
  public int[] readInts(int count) throws IOException {
    ByteBuffer bytes = take((long) count * Integer.BYTES);
    int[] values = new int[count];
    bytes.asIntBuffer().get(values);
    return values;
  }

  /** So many numbers. */
  public long[] readLongs(int count) throws IOException {
    ByteBuffer bytes = take((long) count * Long.BYTES);
    long[] values = new long[count];
    bytes.asLongBuffer().get(values);
    return values;
  }

  /** So many finite numbers. */
  public float[] readFloats(int count) throws IOException {
    ByteBuffer bytes = take((long) count * Float.BYTES);
    float[] values = new float[count];
    bytes.asFloatBuffer().get(values);
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw new IllegalArgumentException("it holds the number " + value);
      }
    }
    return values;
  }

  /** Leaves the rest unread. */
  void ignoreRest() {
    remaining = 0;
  }

  void requireEnd() {
    if (remaining != 0) {
      throw new IllegalArgumentException(remaining + " bytes follow its content");
    }
  }

  private ByteBuffer take(long count) throws IOException {
    if (count > Math.min(remaining, Integer.MAX_VALUE)) {
      throw new IllegalArgumentException("it claims more data than it holds");
    }
    remaining -= count;
    byte[] bytes = new byte[(int) count];
    in.readFully(bytes);
    return ByteBuffer.wrap(bytes);
  }
}
