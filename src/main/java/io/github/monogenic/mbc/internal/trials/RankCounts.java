package io.github.monogenic.mbc.internal.trials;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** Gathers one round's ranks and scores, a search at a time. For one thread. */
final class RankCounts {
  /** The distinct scores of one kind that all rounds together keep, at 16 bytes each. */
  private static final int SCORE_BUDGET = 1 << 21;

  private static final int LEAST_SCORES_A_ROUND = 1 << 12;

  private final long[] probesAtRank;
  private final ScoreHistogram genuine;
  private final ScoreHistogram impostors;
  private long probes;

  /** Counts for a gallery of so many people, in one of so many rounds. */
  RankCounts(int people, int rounds) {
    int limit = Math.max(LEAST_SCORES_A_ROUND, SCORE_BUDGET / rounds);
    this.probesAtRank = new long[people];
    this.genuine = ScoreHistogram.ofGenuine(limit);
    this.impostors = ScoreHistogram.ofImpostors(limit);
  }

  /**
   * Counts a probe, with how many people came before its own; empty if they were not found at all.
   */
  void addRank(OptionalInt peopleBefore) {
    probes++;
    peopleBefore.ifPresent(before -> probesAtRank[before]++);
  }

  void addScores(double[] same, double[] different) {
    Arrays.stream(same).forEach(genuine::add);
    Arrays.stream(different).forEach(impostors::add);
  }

  Round round() {
    List<Double> cmc = new ArrayList<>();
    double found = 0;
    for (long count : probesAtRank) {
      found += (double) count;
      cmc.add(found / probes);
    }
    Distributions scores = new Distributions(genuine.counts(), impostors.counts());
    return new Round(cmc.get(0), cmc, scores, scores);
  }
}
