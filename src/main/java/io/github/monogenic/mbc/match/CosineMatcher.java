package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.internal.kernels.Kernels;
import io.github.monogenic.mbc.internal.support.Require;
import java.util.Arrays;

/**
 * The cosine of two vectors (Eq. 23), which are rounded to bytes. The rounding moves a score by
 * less than 0.001 as a rule.
 *
 * <p>Immutable and thread-safe. A search runs at about the speed that memory can be read.
 */
public final class CosineMatcher implements Matcher<Embedding> {
  private final int length;
  private final int padded;

  /** A matcher for vectors of one length. */
  public CosineMatcher(int length) {
    Require.inRange("the length of a vector", length, 1, Kernels.MAX_DOT_LENGTH);
    this.length = length;
    this.padded = (length + 63) / 64 * 64;
  }

  /** Rounds a vector to bytes. */
  public Embedding pack(float[] vector) {
    return pack(vector, 0);
  }

  /** The same, for a vector of BFLD whose sketches had a length. */
  public Embedding pack(float[] vector, float sketchLength) {
    Require.inRange("the length of the vector", vector.length, length, length);
    float largest = Float.MIN_NORMAL;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    Require.inRange("the vector's largest value", largest, 0, Float.MAX_VALUE);
    byte[] values = new byte[padded];
    for (int i = 0; i < length; i++) {
      values[i] = (byte) Math.round(vector[i] / largest * Byte.MAX_VALUE);
    }
    return embedding(values, sketchLength);
  }

  @Override
  public double similarity(Embedding a, Embedding b) {
    int[] dot = new int[1];
    Kernels.fastest().dots(a.values, b.values, dot);
    return Embedding.cosine(dot[0], a.scale, b.scale);
  }

  @Override
  public Index<Embedding> newIndex() {
    return new EmbeddingIndex(padded);
  }

  /** A vector of length 1, so that the dot product of two is their score. */
  @Override
  public float[] toVector(Embedding embedding) {
    float[] vector = new float[length];
    for (int i = 0; i < length; i++) {
      vector[i] = (float) (embedding.values[i] * embedding.scale);
    }
    return vector;
  }

  /** The length of the vectors. */
  public int length() {
    return length;
  }

  /** The embedding whose {@link #bytes} these are. */
  public Embedding unpack(byte[] bytes, float sketchLength) {
    Require.inRange("the length of the vector", bytes.length, length, length);
    return embedding(Arrays.copyOf(bytes, padded), sketchLength);
  }

  /** The signed byte of each dimension. */
  public byte[] bytes(Embedding embedding) {
    return Arrays.copyOf(embedding.values, length);
  }

  private static Embedding embedding(byte[] values, float sketchLength) {
    int squares = 0;
    for (byte value : values) {
      if (value == Byte.MIN_VALUE) {
        throw new IllegalArgumentException("a template holds the value -128");
      }
      squares += value * value;
    }
    return new Embedding(values, squares == 0 ? 0 : 1 / Math.sqrt(squares), sketchLength);
  }
}
