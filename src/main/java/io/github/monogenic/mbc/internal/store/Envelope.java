package io.github.monogenic.mbc.internal.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/**
 * What surrounds everything that is stored: a magic number for its kind, the format version, the
 * content, and a CRC-32C of all that.
 */
public enum Envelope {
  MODEL,
  GALLERY,
  TEMPLATE,
  SHORTLIST;

  /** The version that is written. Every earlier one is read. */
  static final int VERSION = 2;

  private static final int MAGIC_BYTES = 8;
  private static final int HEADER_BYTES = MAGIC_BYTES + Integer.BYTES;
  private static final int OVERHEAD_BYTES = HEADER_BYTES + Integer.BYTES;
  private static final int BUFFER_BYTES = 1 << 16;

  /** Writes content. */
  @FunctionalInterface
  public interface Writer {
    /** Writes all of it. */
    void write(BinaryWriter out) throws IOException;
  }

  /** Reads content. */
  @FunctionalInterface
  public interface Reader<T> {
    /** Reads all of it. */
    T read(BinaryReader in) throws IOException;
  }

  /** Streams content out in this envelope. */
  public void seal(OutputStream out, Writer content) throws IOException {
    CRC32C checksum = new CRC32C();
    BinaryWriter writer =
        new BinaryWriter(new BufferedOutputStream(new CheckedOutputStream(out, checksum)));
    writer.write(magic());
    writer.writeInt(VERSION);
    content.write(writer);
    writer.flush();
    new DataOutputStream(out).writeInt((int) checksum.getValue());
  }

  /** Reads a stream to its end in constant memory, and throws unless it is a sound one of ours. */
  public void verify(InputStream in, long length, String name) throws IOException {
    byte[] header = in.readNBytes(HEADER_BYTES);
    requireKind(header, name);
    if (length < OVERHEAD_BYTES) {
      throw new IOException(name + " is damaged: it is cut short");
    }
    int version = ByteBuffer.wrap(header).getInt(MAGIC_BYTES);
    if (Integer.compareUnsigned(version, VERSION) > 0) {
      throw new IOException(
          "%s has format version %s, newer than the %d that this release reads: upgrade mbc"
              .formatted(name, Integer.toUnsignedString(version), VERSION));
    }
    CRC32C checksum = new CRC32C();
    checksum.update(header);
    byte[] buffer = new byte[(int) Math.min(length, BUFFER_BYTES)];
    for (long left = length - OVERHEAD_BYTES; left > 0; left -= buffer.length) {
      checksum.update(buffer, 0, in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length)));
    }
    byte[] expected = ByteBuffer.allocate(Integer.BYTES).putInt((int) checksum.getValue()).array();
    if (version == 0 || !Arrays.equals(in.readNBytes(Integer.BYTES), expected)) {
      throw new IOException(name + " is damaged: its checksum shows it was cut short or altered");
    }
  }

  /** Reads the content of a stream that has passed {@link #verify}, from its start again. */
  public <T> T open(InputStream in, long length, String name, Reader<T> content)
      throws IOException {
    int version = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).getInt(MAGIC_BYTES);
    InputStream buffered = new BufferedInputStream(in, (int) Math.min(length, BUFFER_BYTES));
    BinaryReader reader = new BinaryReader(buffered, length - OVERHEAD_BYTES, version);
    try {
      T value = content.read(reader);
      reader.requireEnd();
      return value;
    } catch (IllegalArgumentException e) {
      throw new IOException(name + " cannot be used: " + e.getMessage(), e);
    }
  }

  /** Content in this envelope, in memory. */
  byte[] toBytes(Writer content) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      seal(bytes, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Reads what {@link #toBytes} gave. Damage is an {@link IllegalArgumentException}. */
  <T> T fromBytes(byte[] bytes, Reader<T> content) {
    String name = "the " + label() + "'s data";
    try {
      verify(new ByteArrayInputStream(bytes), bytes.length, name);
      return open(new ByteArrayInputStream(bytes), bytes.length, name, content);
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private void requireKind(byte[] header, String name) throws IOException {
    if (header.length == 0) {
      throw new IOException(name + " is empty, so not an mbc " + label());
    }
    if (begins(header)) {
      return;
    }
    for (Envelope other : values()) {
      if (other.begins(header)) {
        throw new IOException(name + " is an mbc " + other.label() + ", not a " + label());
      }
    }
    throw new IOException(name + " is not an mbc " + label());
  }

  private boolean begins(byte[] header) {
    int length = Math.min(header.length, MAGIC_BYTES);
    return Arrays.equals(header, 0, length, magic(), 0, length);
  }

  /** The high first byte and the line ends show a transfer that treated the file as text. */
  private byte[] magic() {
    return ("\u0089MBC" + name().charAt(0) + "\r\n\n").getBytes(ISO_8859_1);
  }

  private String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
