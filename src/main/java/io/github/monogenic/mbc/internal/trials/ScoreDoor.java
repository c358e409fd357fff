package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A door for a method without a threshold: it gives the best score, and names nobody itself. */
final class ScoreDoor<T> implements Door<T> {
  private final Index<T> index;
  private final List<String> people = new ArrayList<>();

  ScoreDoor(Recognizer<T> recognizer) {
    this.index = recognizer.newIndex();
  }

  @Override
  public boolean enroll(String person, T reference) {
    index.add(reference);
    people.add(person);
    return true;
  }

  @Override
  public Reply ask(T probe) {
    double[] scores = index.scores(probe, Workers.of(1));
    double best = Arrays.stream(scores).max().orElse(ScoredPair.NO_SCORE);
    if (Double.isNaN(best)) {
      throw new IllegalArgumentException("a score is NaN");
    }
    List<String> closest =
        IntStream.range(0, scores.length)
            .filter(i -> scores[i] == best)
            .mapToObj(people::get)
            .distinct()
            .toList();
    return new Reply(
        closest.size() == 1 ? Optional.of(closest.get(0)) : Optional.empty(), best, false, false);
  }
}
