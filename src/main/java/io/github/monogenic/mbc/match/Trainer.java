package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;

/** A method that learns from labelled faces. Implementations are thread-safe. */
@FunctionalInterface
public interface Trainer {
  /**
   * Learns a recogniser, and leaves this trainer as it was.
   *
   * @throws IllegalArgumentException if the faces are too few or too many, saying what is needed
   */
  Recognizer<?> train(List<? extends LabelledFace> faces);

  /** Refuses too few or too many faces as {@link #train} would, but at once: it reads none. */
  default void check(List<? extends LabelledFace> faces) {}
}
