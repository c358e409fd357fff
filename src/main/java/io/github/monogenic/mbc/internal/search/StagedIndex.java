package io.github.monogenic.mbc.internal.search;

import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;

/** An index that need not run its second stage on every entry. */
public interface StagedIndex<T> extends Index<T> {
  /** The probe's scores, valid until the index changes. */
  Scores stagedScores(T probe, Workers workers);

  @Override
  default double[] scores(T probe, Workers workers) {
    return stagedScores(probe, workers).all();
  }
}
