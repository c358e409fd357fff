package io.github.monogenic.mbc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes big-endian numbers, whole arrays of them, and text. */
public final class BinaryWriter extends DataOutputStream {
  /** Writes to a stream. */
  public BinaryWriter(OutputStream out) {
    super(out);
  }

  /** The length in bytes, then UTF-8. */
  public void writeText(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    writeInt(bytes.length);
    write(bytes);
  }

  /** The values, without their number. */
  public void writeInts(int[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
    bytes.asIntBuffer().put(values);
    write(bytes.array());
  }

  /** The values, without their number. */
  public void writeLongs(long[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Long.BYTES);
    bytes.asLongBuffer().put(values);
    write(bytes.array());
  }

  /** The values, without their number. */
  public void writeFloats(float[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
    bytes.asFloatBuffer().put(values);
    write(bytes.array());
  }
}
