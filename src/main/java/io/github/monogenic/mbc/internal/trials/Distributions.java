package io.github.monogenic.mbc.internal.trials;

import java.util.stream.DoubleStream;

/** The scores of genuine pairs (one person) and of impostor pairs (two). */
public record Distributions(ScoreCounts genuine, ScoreCounts impostors) {
  /** Counts scores exactly. */
  public static Distributions of(DoubleStream genuine, DoubleStream impostors) {
    ScoreHistogram same = ScoreHistogram.ofGenuine(Integer.MAX_VALUE);
    ScoreHistogram different = ScoreHistogram.ofImpostors(Integer.MAX_VALUE);
    genuine.forEach(same::add);
    impostors.forEach(different::add);
    return new Distributions(same.counts(), different.counts());
  }
}
