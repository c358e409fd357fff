package io.github.monogenic.mbc.internal.search;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The second half of a search: every candidate gets an estimate of the deciding score, and the best
 * few get the score itself.
 *
 * @param finalists each of those people's best reference, best first, and by name where scores tie
 * @param others the remaining candidates, most promising first
 */
public record Ranking(List<Hit> finalists, List<Candidate> others) {
  /** How many people get the deciding score, unless more are wanted. */
  public static final int FINALISTS = 4;

  public static Ranking of(Candidates candidates) {
    // The two err in different ways, so each has an equal say in who goes on.
    ToDoubleFunction<Candidate> first = standardised(candidates.list(), Score::first);
    ToDoubleFunction<Candidate> estimate = standardised(candidates.list(), Score::estimate);
    List<Candidate> estimated =
        candidates.list().stream()
            .sorted(
                Comparator.comparingDouble(
                    each -> -first.applyAsDouble(each) - estimate.applyAsDouble(each)))
            .toList();
    int count = Math.min(estimated.size(), Math.max(FINALISTS, candidates.wanted()));
    List<Hit> finalists =
        estimated.stream()
            .limit(count)
            .map(Candidate::best)
            .sorted(
                Comparator.comparingDouble((Hit hit) -> -hit.score().deciding())
                    .thenComparing(Hit::person))
            .toList();
    return new Ranking(finalists, estimated.subList(count, estimated.size()));
  }

  /** A whole search for the closest person. */
  public static Ranking of(Scores scores, Owners owners) {
    return of(Candidates.of(scores, owners, 1));
  }

  /**
   * How many people come before an enrolled person, by the last score that each reached. Those who
   * tie with the person count as before.
   */
  public int peopleBefore(String person, Scores scores, Owners owners) {
    double own = scores.bestFirst(owners.positions(person));
    if (scores.twoStages()) {
      for (Hit hit : finalists) {
        if (hit.person().equals(person)) {
          return (int)
                  finalists.stream()
                      .filter(other -> other.score().deciding() >= hit.score().deciding())
                      .count()
              - 1;
        }
      }
      for (int i = 0; i < others.size(); i++) {
        if (others.get(i).person().equals(person)) {
          return finalists.size() + i;
        }
      }
    }
    return (int)
            IntStream.range(0, scores.size())
                .filter(i -> scores.first(i) >= own)
                .mapToObj(owners::person)
                .distinct()
                .count()
        - 1;
  }

  /** One of a candidate's scores, in standard deviations of the usual candidates'. */
  private static ToDoubleFunction<Candidate> standardised(
      List<Candidate> all, ToDoubleFunction<Score> which) {
    ToDoubleFunction<Candidate> score = each -> which.applyAsDouble(each.closest().score());
    double variance =
        Moments.of(Math.min(all.size(), Candidates.USUAL), i -> score.applyAsDouble(all.get(i)))
            .variance();
    double deviation = variance > 0 ? Math.sqrt(variance) : 1;
    return each -> score.applyAsDouble(each) / deviation;
  }
}
