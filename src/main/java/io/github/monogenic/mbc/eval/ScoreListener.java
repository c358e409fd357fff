package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;

/** Hears every score of an evaluation: one call at a time, in the same order on every run. */
@FunctionalInterface
public interface ScoreListener {
  /** Reports a probe's score against a known face. */
  void scored(LabelledFace probe, LabelledFace known, double score);
}
