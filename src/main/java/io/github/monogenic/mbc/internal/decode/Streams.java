package io.github.monogenic.mbc.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteOrder;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;

/** Ways to look at a file, and to show it to a decoder with something mended. */
final class Streams {
  private Streams() {}

  /** Puts a stream back as a decoder expects to find it. */
  static void rewind(ImageInputStream in) throws IOException {
    in.seek(0);
    in.setByteOrder(ByteOrder.BIG_ENDIAN);
  }

  /** The first bytes as Latin-1 text. The stream is left at its start. */
  static String head(ImageInputStream in, int length) throws IOException {
    byte[] head = new byte[length];
    int count = 0;
    rewind(in);
    for (int read; count < length && (read = in.read(head, count, length - count)) > 0; ) {
      count += read;
    }
    rewind(in);
    return new String(head, 0, count, ISO_8859_1);
  }

  /**
   * Some bytes, then a part of a file, then more bytes. It holds nothing that needs closing.
   *
   * @param to where the part ends, or {@link Long#MAX_VALUE} for the rest of the file
   */
  static ImageInputStream spliced(
      byte[] before, ImageInputStream file, long from, long to, byte[] after) {
    return new ImageInputStreamImpl() {
      private final byte[] one = new byte[1];

      @Override
      public int read() throws IOException {
        return read(one, 0, 1) < 1 ? -1 : one[0] & 255;
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        bitOffset = 0;
        int done = 0;
        // Some of ImageIO's methods take a short read for the end of the file.
        for (int read;
            done < length && (read = readPart(into, offset + done, length - done)) > 0; ) {
          done += read;
          streamPos += read;
        }
        return done == 0 && length > 0 ? -1 : done;
      }

      private int readPart(byte[] into, int offset, int length) throws IOException {
        if (streamPos < before.length) {
          return copy(before, streamPos, into, offset, length);
        }
        long position = from + streamPos - before.length;
        if (position >= to) {
          return copy(after, position - to, into, offset, length);
        }
        file.seek(position);
        return file.read(into, offset, (int) Math.min(length, to - position));
      }
    };
  }

  private static int copy(byte[] bytes, long from, byte[] into, int offset, int length) {
    if (from >= bytes.length) {
      return -1;
    }
    int count = Math.min(length, bytes.length - (int) from);
    System.arraycopy(bytes, (int) from, into, offset, count);
    return count;
  }
}
