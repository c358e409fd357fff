package io.github.monogenic.mbc.match;

/** A vector's direction, in a signed byte for each dimension. Immutable and thread-safe. */
public final class Embedding {
  /** Padded with zeros to what the kernel needs. */
  final byte[] values;

  /** One over the length, or 0 for a vector of zeros, which is like nothing. */
  final double scale;

  Embedding(byte[] values, double scale) {
    this.values = values;
    this.scale = scale;
  }

  /** Rounded, so that equal vectors get exactly 1. */
  static double cosine(int dot, double scale, double otherScale) {
    return (float) (dot * (scale * otherScale));
  }
}
