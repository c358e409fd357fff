package io.github.monogenic.mbc.match;

import java.util.Arrays;

/** A vector's direction, in a signed byte for each dimension. Immutable and thread-safe. */
public final class Embedding {
  /** Padded with zeros to what the kernel needs. */
  final byte[] values;

  /** One over the length, or 0 for a vector of zeros, which is like nothing. */
  final double scale;

  private final float sketchLength;

  Embedding(byte[] values, double scale, float sketchLength) {
    this.sketchLength = sketchLength;
    this.values = values;
    this.scale = scale;
  }

  /**
   * The length that BFLD's count sketches had before scaling, or 0. It has no part in the cosine.
   */
  public float sketchLength() {
    return sketchLength;
  }

  /** Rounded, so that equal vectors get exactly 1. */
  static double cosine(int dot, double scale, double otherScale) {
    return (float) (dot * (scale * otherScale));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Embedding that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }
}
