package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.internal.match.ListIndex;

/**
 * Scores and searches one kind of features. Implementations are immutable and thread-safe.
 *
 * @param <F> the features
 */
public interface Matcher<F> {
  /** How alike two faces are: 1 for equal ones, and the same in either order. */
  double similarity(F a, F b);

  /** An empty index. */
  default Index<F> newIndex() {
    return ListIndex.pairwise(this::similarity);
  }

  /** The features as plain numbers. */
  float[] toVector(F features);
}
