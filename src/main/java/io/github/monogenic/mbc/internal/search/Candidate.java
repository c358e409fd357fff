package io.github.monogenic.mbc.internal.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A person whom the first stage put near the top.
 *
 * @param hits their closest few references by the first stage, best first
 * @param all of the first stage's scores against all their references
 */
public record Candidate(List<Hit> hits, Moments all) {
  /** The most references of one person that reach the second stage. */
  public static final int MOST_HITS = 6;

  /** By the first stage, and by name where that ties. */
  static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingDouble((Candidate candidate) -> -candidate.closest().score().first())
          .thenComparing(Candidate::person);

  static Candidate of(String person, Scores scores, Owners owners) {
    int[] own = owners.positions(person);
    List<Hit> hits =
        Arrays.stream(own)
            .boxed()
            .sorted(Comparator.comparingDouble(position -> -scores.first(position)))
            .limit(MOST_HITS)
            .map(position -> new Hit(person, owners.reference(position), scores.at(position)))
            .toList();
    return new Candidate(hits, Moments.of(own.length, i -> scores.first(own[i])));
  }

  public String person() {
    return closest().person();
  }

  /** The closest reference by the first stage. */
  public Hit closest() {
    return hits.get(0);
  }

  /** The reference with the best deciding score, of the two whose estimates are best. */
  Hit best() {
    return hits.stream()
        .sorted(Comparator.comparingDouble(hit -> -hit.score().estimate()))
        .limit(2)
        .max(Comparator.comparingDouble(hit -> hit.score().deciding()))
        .orElseThrow();
  }
}
