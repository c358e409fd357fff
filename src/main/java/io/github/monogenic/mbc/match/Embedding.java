package io.github.monogenic.mbc.match;

/** A vector's direction, in a signed byte for each dimension. Immutable and thread-safe. */
public final class Embedding {
  /** Padded with zeros to what the kernel needs. */
  final byte[] values;

  /** One over the length, or 0 for a vector of zeros, which is like nothing. */
  final double scale;

  private final float extent;

  Embedding(byte[] values, double scale, float extent) {
    this.extent = extent;
    this.values = values;
    this.scale = scale;
  }

  /** A length that was stored with the direction. It has no part in the cosine. */
  public float extent() {
    return extent;
  }

  /** Rounded, so that equal vectors get exactly 1. */
  static double cosine(int dot, double scale, double otherScale) {
    return (float) (dot * (scale * otherScale));
  }
}
