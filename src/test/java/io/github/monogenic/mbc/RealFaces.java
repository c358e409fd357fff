package io.github.monogenic.mbc;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** The public face sets, in the folder that {@code MBC_FACES} names. */
public final class RealFaces {
  private RealFaces() {}

  /** A file or folder of the sets. Without them, the calling test is reported as skipped. */
  public static Path path(String relative) {
    String root = System.getenv("MBC_FACES");
    assumeTrue(root != null && !root.isBlank(), "MBC_FACES is not set");
    return Path.of(root, relative);
  }
}
