package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.internal.search.Hit;
import io.github.monogenic.mbc.internal.search.Owners;
import io.github.monogenic.mbc.internal.search.Ranking;
import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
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
    Scores scores = Scores.of(index, probe, Workers.of(1));
    if (IntStream.range(0, scores.size()).mapToDouble(scores::first).anyMatch(Double::isNaN)) {
      throw new IllegalArgumentException("a probe's score is NaN");
    }
    if (people.isEmpty()) {
      return Reply.NOBODY;
    }
    Owners owners = Owners.of(people);
    Ranking ranking = Ranking.of(scores, owners);
    Hit best = ranking.finalists().get(0);
    return new Reply(
        Optional.of(best.person())
            .filter(person -> ranking.peopleBefore(person, scores, owners) == 0),
        best.score().deciding(),
        Decision.Answer.NO_MATCH);
  }
}
