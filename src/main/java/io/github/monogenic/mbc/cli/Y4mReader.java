package io.github.monogenic.mbc.cli;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads the luma of a YUV4MPEG2 stream, a frame at a time, into one buffer. It never seeks. */
final class Y4mReader {
  private static final String FRAME = "FRAME";
  private static final int LONGEST_LINE = 4096;

  final Y4mHeader header;

  /** The latest frame, from 0 for black to 255 for white. */
  final byte[] luma;

  private final InputStream in;
  private final byte[] chunk = new byte[1 << 16];

  /** The grey of each value that a sample's bytes can hold. */
  private final byte[] greys;

  private long frames;

  Y4mReader(InputStream stream) throws IOException {
    in = new BufferedInputStream(stream);
    String magic = word(Y4mHeader.MAGIC.length());
    if (!magic.equals(Y4mHeader.MAGIC)) {
      throw new IOException(
          (magic.isEmpty() ? "the stream is empty" : "this is not a YUV4MPEG2 stream")
              + "; make one with: ffmpeg -i VIDEO -pix_fmt gray -f yuv4mpegpipe -");
    }
    try {
      header = Y4mHeader.parse(restOfLine());
    } catch (EOFException e) {
      throw new IOException("the stream is cut short in its header", e);
    }
    luma = new byte[header.width() * header.height()];
    greys = new byte[1 << (8 * header.sampleBytes())];
    int step = 1 << (header.bits() - 8);
    double black = header.limitedRange() ? 16 * step : 0;
    double white = header.limitedRange() ? 235 * step : 256 * step - 1;
    for (int value = 0; value < greys.length; value++) {
      greys[value] =
          (byte) Math.max(0, Math.min(255, Math.round(255 * (value - black) / (white - black))));
    }
  }

  /** The number of whole frames so far. */
  long frames() {
    return frames;
  }

  /** Reads the next frame, or tells that the stream has ended after a whole one. */
  boolean next() throws IOException {
    String marker = word(FRAME.length());
    if (marker.isEmpty()) {
      return false;
    }
    if (!FRAME.startsWith(marker)) {
      throw new IOException(
          "the stream is damaged: frame " + frames + " does not begin where the header says");
    }
    try {
      restOfLine();
      readLuma();
      for (long left = header.otherSamples() * header.sampleBytes();
          left > 0;
          left -= chunk.length) {
        fill((int) Math.min(left, chunk.length));
      }
    } catch (EOFException e) {
      throw new IOException("the stream is cut short in frame " + frames + ", counting from 0", e);
    }
    frames++;
    return true;
  }

  private void readLuma() throws IOException {
    int size = header.sampleBytes();
    for (int done = 0; done < luma.length; done += chunk.length / size) {
      int count = Math.min(luma.length - done, chunk.length / size);
      fill(count * size);
      for (int i = 0; i < count; i++) {
        luma[done + i] =
            greys[
                size == 1
                    ? chunk[i] & 255
                    : (chunk[2 * i] & 255) | ((chunk[2 * i + 1] & 255) << 8)];
      }
    }
  }

  private void fill(int count) throws IOException {
    if (in.readNBytes(chunk, 0, count) < count) {
      throw new EOFException();
    }
  }

  /** So many characters, or fewer at the end of the stream. */
  private String word(int length) throws IOException {
    return new String(chunk, 0, in.readNBytes(chunk, 0, length), StandardCharsets.ISO_8859_1);
  }

  private String restOfLine() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int c = in.read(); c != '\n'; c = in.read()) {
      if (c < 0) {
        throw new EOFException();
      }
      if (line.append((char) c).length() > LONGEST_LINE) {
        throw new IOException(
            "the stream is damaged: a header is over " + LONGEST_LINE + " bytes long");
      }
    }
    return line.toString();
  }
}
