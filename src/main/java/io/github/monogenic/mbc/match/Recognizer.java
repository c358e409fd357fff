package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.internal.match.ListIndex;

/**
 * A way to describe faces and to score the descriptions. It is all that evaluation asks of a
 * method, so another method needs these two functions to be measured beside ours.
 *
 * <p>Implementations are thread-safe.
 *
 * @param <T> what a face is described by
 */
public interface Recognizer<T> {
  /** Describes a face. */
  T extract(Face face);

  /** How alike a probe and a known face are: higher is more alike. */
  double similarity(T probe, T known);

  /** An empty index, which scores by {@link #similarity} unless a faster way is known. */
  default Index<T> newIndex() {
    return ListIndex.pairwise(this::similarity);
  }
}
