package io.github.monogenic.mbc.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.stream.ImageInputStream;

/** What a JPEG's segments tell, without decoding: its coding, and whether it has all its parts. */
final class JpegOutline {
  static final int HUFFMAN_TABLES = 0xc4;
  static final int START_OF_IMAGE = 0xd8;
  static final int END_OF_IMAGE = 0xd9;

  private static final int FIRST_RESTART = 0xd0;
  private static final int START_OF_SCAN = 0xda;
  private static final int APP1 = 0xe1;
  private static final int NO_MARKER = -1;
  private static final long ALL_COEFFICIENTS = -1L;

  private final ImageInputStream in;
  private final byte[] buffer = new byte[4096];

  /** For each component, a bit for each of the 64 coefficients that no scan has completed. */
  private final Map<Byte, Long> missing = new HashMap<>();

  private byte[] exif = {};
  private boolean progressive;
  private boolean hasTables;
  private boolean hasEndMarker;
  private long end;

  private JpegOutline(ImageInputStream in) {
    this.in = in;
  }

  /** Refuses a coding that is not supported, and a file that ends before its last scan begins. */
  static JpegOutline of(ImageInputStream in) throws IOException {
    JpegOutline outline = new JpegOutline(in);
    outline.walk();
    return outline;
  }

  /** Its EXIF data, which may be empty. */
  byte[] exif() {
    return exif;
  }

  boolean hasTables() {
    return hasTables;
  }

  boolean hasEndMarker() {
    return hasEndMarker;
  }

  /** Where its end marker is, or should be. */
  long end() {
    return end;
  }

  private void walk() throws IOException {
    in.seek(2);
    int marker = nextMarker();
    for (; marker != END_OF_IMAGE && marker != NO_MARKER; marker = nextMarker()) {
      byte[] segment = new byte[Math.max(0, in.readUnsignedShort() - Short.BYTES)];
      in.readFully(segment);
      note(marker, segment);
    }
    hasEndMarker = marker == END_OF_IMAGE;
    end = in.getStreamPosition() - (hasEndMarker ? 2 : 0);
    // A progressive file that is cut between two scans would decode, blurred, without a warning.
    if (!hasEndMarker
        && (missing.isEmpty() || missing.values().stream().anyMatch(bits -> bits != 0))) {
      throw new Refusal(Refusal.CUT_SHORT);
    }
  }

  private void note(int marker, byte[] segment) throws Refusal {
    switch (marker) {
      case 0xc0, 0xc1 -> noteFrame(segment, false);
      case 0xc2 -> noteFrame(segment, true);
      case 0xc3, 0xcb, 0xf7 -> throw Refusal.unsupported("lossless JPEG");
      case 0xc5, 0xc6, 0xc7, 0xcd, 0xce, 0xcf -> throw Refusal.unsupported("hierarchical JPEG");
      case 0xc9, 0xca -> throw Refusal.unsupported("JPEG with arithmetic coding");
      case HUFFMAN_TABLES -> hasTables = true;
      case START_OF_SCAN -> noteScan(segment);
      case APP1 -> {
        if (exif.length == 0 && new String(segment, ISO_8859_1).startsWith("Exif")) {
          exif = segment;
        }
      }
      default -> {}
    }
  }

  /** A frame's header: precision, height, width, and then three bytes for each component. */
  private void noteFrame(byte[] header, boolean isProgressive) throws Refusal {
    if (header[0] == 12) {
      throw Refusal.unsupported("12-bit JPEG");
    }
    progressive = isProgressive;
    for (int i = 6; i < header.length; i += 3) {
      missing.put(header[i], ALL_COEFFICIENTS);
    }
  }

  /** A scan's header: two bytes for each component, a range of coefficients, and their bits. */
  private void noteScan(byte[] header) {
    int range = header.length - 3;
    if (progressive && (header[range + 2] & 15) != 0) {
      return; // Their lowest bits come later.
    }
    long completed =
        progressive
            ? (ALL_COEFFICIENTS << header[range]) & (ALL_COEFFICIENTS >>> (63 - header[range + 1]))
            : ALL_COEFFICIENTS;
    for (int i = 1; i < range; i += 2) {
      missing.computeIfPresent(header[i], (component, bits) -> bits & ~completed);
    }
  }

  /** Passes over coded data, padding, and the markers that begin no segment. */
  private int nextMarker() throws IOException {
    int previous = 0;
    for (int count; (count = in.read(buffer)) > 0; ) {
      for (int i = 0; i < count; i++) {
        int value = buffer[i] & 255;
        if (previous == 0xff
            && value >= 0xc0
            && value != 0xff
            && (value < FIRST_RESTART || value > START_OF_IMAGE)) {
          in.seek(in.getStreamPosition() - count + i + 1);
          return value;
        }
        previous = value;
      }
    }
    return NO_MARKER;
  }
}
