package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;

/** Which pairs of a probe and a reference count. */
@FunctionalInterface
public interface Mask {
  /** Lets every pair count. */
  Mask ALL = (probe, reference) -> true;

  /** Whether a pair counts. */
  boolean counts(LabelledFace probe, LabelledFace reference);

  /** Lets a pair count if both masks do. */
  default Mask and(Mask other) {
    return (probe, reference) -> counts(probe, reference) && other.counts(probe, reference);
  }
}
