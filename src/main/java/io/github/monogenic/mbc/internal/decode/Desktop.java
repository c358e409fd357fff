package io.github.monogenic.mbc.internal.decode;

import java.io.IOException;

/**
 * Checks for the java.desktop module, which Android and trimmed runtimes lack. No other class of
 * this package can be loaded without it.
 */
public final class Desktop {
  private static final String MISSING =
      " needs the java.desktop module, which is missing from this Java runtime";

  private static final boolean PRESENT = isPresent();

  private Desktop() {}

  /** Refuses to read a named image without the module. */
  public static void requireToRead(String name) throws IOException {
    if (!PRESENT) {
      throw new IOException(
          name + ": decoding an image" + MISSING + "; pass its pixels to GrayImage.of instead");
    }
  }

  /** Refuses to go on to a BufferedImage without the module. */
  public static void requireForBufferedImage() {
    if (!PRESENT) {
      throw new UnsupportedOperationException("BufferedImage" + MISSING);
    }
  }

  private static boolean isPresent() {
    try {
      Class.forName("javax.imageio.ImageIO", false, Desktop.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
