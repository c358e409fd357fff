package io.github.monogenic.mbc.internal.search;

import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One probe's scores against numbered references: the first stage's for all, and the second's on
 * demand. For one thread.
 */
public final class Scores {
  private final double[] first;
  private final IntFunction<Score> scores;
  private final boolean twoStages;
  private @Nullable Moments moments;

  Scores(double[] first, IntFunction<Score> scores, boolean twoStages) {
    this.first = first;
    this.scores = scores;
    this.twoStages = twoStages;
  }

  /** The scores of a method that has one stage. */
  public static Scores of(double[] scores) {
    return new Scores(scores, i -> Score.of(scores[i], all -> all), false);
  }

  /** A probe's scores against any index. */
  public static <T> Scores of(Index<T> index, T probe, Workers workers) {
    return index instanceof StagedIndex<T> staged
        ? staged.stagedScores(probe, workers)
        : of(index.scores(probe, workers));
  }

  /** The same, keeping each second-stage score, for a caller that asks for it more than once. */
  public Scores remembering() {
    Score[] known = new Score[first.length];
    return new Scores(
        first,
        i -> {
          if (known[i] == null) {
            known[i] = scores.apply(i);
          }
          return known[i];
        },
        twoStages);
  }

  /** The scores against some of the references, numbered anew from 0. */
  public Scores select(int[] positions) {
    return new Scores(
        Arrays.stream(positions).mapToDouble(i -> first[i]).toArray(),
        i -> scores.apply(positions[i]),
        twoStages);
  }

  public int size() {
    return first.length;
  }

  public boolean twoStages() {
    return twoStages;
  }

  public double first(int position) {
    return first[position];
  }

  /** The first stage's best score at some positions. */
  double bestFirst(int[] positions) {
    double best = Double.NEGATIVE_INFINITY;
    for (int position : positions) {
      best = Math.max(best, first[position]);
    }
    return best;
  }

  /** The first position from a start whose first-stage score reaches a bar, or else the size. */
  int nextReaching(double bar, int start) {
    for (int i = start; i < first.length; i++) {
      if (first[i] >= bar) {
        return i;
      }
    }
    return first.length;
  }

  Moments firstMoments() {
    if (moments == null) {
      moments = Moments.of(first.length, i -> first[i]);
    }
    return moments;
  }

  public Score at(int position) {
    return scores.apply(position);
  }

  /** The deciding score against every reference, which a search never needs. */
  public double[] all() {
    return twoStages
        ? IntStream.range(0, size()).mapToDouble(i -> at(i).deciding()).toArray()
        : first;
  }
}
