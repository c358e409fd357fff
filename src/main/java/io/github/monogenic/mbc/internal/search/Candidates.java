package io.github.monogenic.mbc.internal.search;

import io.github.monogenic.mbc.internal.support.Require;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The first half of a search: the people whom the first stage scores highest.
 *
 * @param list those people, best first
 * @param wanted how many people the caller asked for
 * @param people how many there were to choose from
 * @param all of the first stage's scores against every reference. It takes a pass over them, which
 *     only a decision without a second stage needs
 */
public record Candidates(List<Candidate> list, int wanted, int people, Supplier<Moments> all) {
  /** How many people go on, unless more are wanted. Those who lose are a decision's cohort. */
  public static final int USUAL = 16;

  /** Picks the candidates for a search for so many people. */
  public static Candidates of(Scores scores, Owners owners, int wanted) {
    Require.inRange("the number of people to find", wanted, 1, Integer.MAX_VALUE);
    List<Candidate> list =
        leaders(scores, owners, Math.max(wanted, USUAL)).stream()
            .map(person -> Candidate.of(person, scores, owners))
            .sorted(Candidate.BEST_FIRST)
            .toList();
    return new Candidates(list, wanted, owners.people(), scores::firstMoments);
  }

  /** The candidates of two galleries that have nobody in common, as if they were one. */
  public Candidates merge(Candidates other) {
    List<Candidate> both =
        Stream.concat(list.stream(), other.list.stream()).sorted(Candidate.BEST_FIRST).toList();
    Set<String> names = new HashSet<>();
    for (Candidate candidate : both) {
      if (!names.add(candidate.person())) {
        throw new IllegalArgumentException(
            "'"
                + candidate.person()
                + "' is in both galleries; keep all of a person's templates in one");
      }
    }
    Moments sum = all.get().plus(other.all.get());
    int fewer = Math.min(wanted, other.wanted);
    return new Candidates(
        both.stream().limit(Math.max(fewer, USUAL)).toList(),
        fewer,
        people + other.people,
        () -> sum);
  }

  /** The candidates with only those references that pass a test. */
  public Candidates keeping(Predicate<Hit> test) {
    List<Candidate> kept =
        list.stream()
            .map(each -> new Candidate(each.hits().stream().filter(test).toList(), each.all()))
            .filter(each -> !each.hits().isEmpty())
            .toList();
    return new Candidates(kept, wanted, people, all);
  }

  /** One pass over the scores, in which few get past the lowest of those kept so far. */
  private static List<String> leaders(Scores scores, Owners owners, int count) {
    record Leader(String person, double score) {}
    TreeSet<Leader> kept =
        new TreeSet<>(
            Comparator.comparingDouble((Leader leader) -> -leader.score())
                .thenComparing(Leader::person));
    Set<String> met = new HashSet<>();
    double bar = Double.NEGATIVE_INFINITY;
    for (int i = scores.nextReaching(bar, 0);
        i < scores.size();
        i = scores.nextReaching(bar, i + 1)) {
      if (met.add(owners.person(i))) {
        String person = owners.person(i);
        kept.add(new Leader(person, scores.bestFirst(owners.positions(person))));
        if (kept.size() > count) {
          kept.pollLast();
          bar = kept.last().score();
        }
      }
    }
    return kept.stream().map(Leader::person).toList();
  }
}
