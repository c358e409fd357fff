package io.github.monogenic.mbc.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import javax.imageio.stream.ImageInputStream;

/**
 * Walks the chunks of a PNG or WebP file, because their decoders report no EXIF data, check no
 * checksum, and may make up the pixels of a file that is cut short.
 */
final class Chunks {
  private static final Set<String> KEPT = Set.of("IHDR", "tRNS", "eXIf", "exIf", "EXIF");

  private final ImageInputStream in;
  private final byte[] buffer = new byte[8192];
  private final Map<String, byte[]> kept = new HashMap<>();

  Chunks(ImageInputStream in) {
    this.in = in;
  }

  /** Checks a PNG file, and returns its header, transparency and EXIF chunks by type. */
  Map<String, byte[]> png() throws IOException {
    in.seek(8);
    String type;
    do {
      long length = in.readUnsignedInt();
      type = type();
      long checksum = readChunk(type, length);
      // Viewers forgive a bad checksum on a chunk that the image can do without.
      if (in.readUnsignedInt() != checksum && Character.isUpperCase(type.charAt(0))) {
        throw new Refusal("damaged: a checksum is wrong");
      }
    } while (!type.equals("IEND"));
    return kept;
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
      readChunk(type, length);
      in.skipBytes(length % 2);
    }
    return kept.getOrDefault("EXIF", new byte[0]);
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

  /** Passes over a chunk's data, or keeps it, and returns the checksum that PNG would give it. */
  private long readChunk(String type, long length) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(type.getBytes(ISO_8859_1));
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    for (long left = length; left > 0; left -= buffer.length) {
      int count = (int) Math.min(left, buffer.length);
      in.readFully(buffer, 0, count);
      checksum.update(buffer, 0, count);
      if (KEPT.contains(type)) {
        data.write(buffer, 0, count);
      }
    }
    if (KEPT.contains(type)) {
      kept.putIfAbsent(type, data.toByteArray());
    }
    return checksum.getValue();
  }
}
