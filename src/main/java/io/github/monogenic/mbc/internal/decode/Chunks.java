package io.github.monogenic.mbc.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import javax.imageio.stream.ImageInputStream;

/**
 * Walks the chunks of a PNG or WebP file, for what their decoders leave undone: they report no EXIF
 * data, check no checksum, and may make up the pixels of a file that is cut short.
 */
final class Chunks {
  private final ImageInputStream in;
  private final byte[] buffer = new byte[8192];
  private final ByteArrayOutputStream exif = new ByteArrayOutputStream();

  Chunks(ImageInputStream in) {
    this.in = in;
  }

  /** Checks a PNG file, and returns its EXIF data, which may be empty. */
  byte[] png() throws IOException {
    in.seek(8);
    String type;
    do {
      long length = in.readUnsignedInt();
      type = type();
      CheckedOutputStream data = new CheckedOutputStream(sink(type), new CRC32());
      data.getChecksum().update(type.getBytes(ISO_8859_1));
      copy(length, data);
      // Viewers forgive a bad checksum on a chunk that the image can do without.
      if (in.readUnsignedInt() != data.getChecksum().getValue()
          && Character.isUpperCase(type.charAt(0))) {
        throw new Refusal("damaged: a checksum is wrong");
      }
    } while (!type.equals("IEND"));
    return exif.toByteArray();
  }

  /** Checks that a WebP file is whole, and returns its EXIF data, which may be empty. */
  byte[] webp() throws IOException {
    in.seek(4);
    long end = 8 + littleEndian();
    in.seek(12);
    long canvas = -1;
    while (in.getStreamPosition() + 8 <= end) {
      String type = type();
      long length = littleEndian();
      if (type.equals("VP8X")) {
        canvas = peekSize(4, 24, 24, 1);
      } else if (canvas >= 0 && type.startsWith("VP8")) {
        // The decoder trusts the canvas, and would spend minutes filling a huge one with noise.
        if (canvas != (type.equals("VP8L") ? peekSize(1, 14, 14, 1) : peekSize(6, 14, 16, 0))) {
          throw new Refusal("damaged: its headers disagree on its size");
        }
      }
      copy(length, sink(type));
      in.skipBytes(length % 2);
    }
    return exif.toByteArray();
  }

  /** A width and a height as one number, from bit fields that begin some bytes ahead. */
  private long peekSize(int ahead, int bits, int apart, int bias) throws IOException {
    in.mark();
    in.skipBytes(ahead);
    long fields = littleEndian() | (littleEndian() << 32);
    in.reset();
    long mask = (1L << bits) - 1;
    return (((fields & mask) + bias) << 32) | (((fields >> apart) & mask) + bias);
  }

  private long littleEndian() throws IOException {
    return Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
  }

  private String type() throws IOException {
    in.readFully(buffer, 0, 4);
    return new String(buffer, 0, 4, ISO_8859_1);
  }

  private OutputStream sink(String type) {
    return type.equalsIgnoreCase("exif") ? exif : OutputStream.nullOutputStream();
  }

  private void copy(long length, OutputStream out) throws IOException {
    for (long left = length; left > 0; left -= buffer.length) {
      int count = (int) Math.min(left, buffer.length);
      in.readFully(buffer, 0, count);
      out.write(buffer, 0, count);
    }
  }
}
