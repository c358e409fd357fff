package io.github.monogenic.mbc.image;

import static java.util.Objects.requireNonNull;

/**
 * A face and whose it is, for training, calibration and evaluation. Implementations must be
 * thread-safe, and may be as light as a file's name.
 */
public interface LabelledFace {
  /** The person's name. */
  String person();

  /**
   * The face, which may be read anew at each call.
   *
   * @throws java.io.UncheckedIOException if it is read now and cannot be
   */
  Face face();

  /** A face that is already in memory. */
  static LabelledFace of(String person, Face face) {
    record InMemory(String person, Face face) implements LabelledFace {}
    return new InMemory(requireNonNull(person, "person"), requireNonNull(face, "face"));
  }
}
