package io.github.monogenic.mbc.internal.trials;

import static java.util.stream.Collectors.groupingBy;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.search.Owners;
import io.github.monogenic.mbc.internal.search.Ranking;
import io.github.monogenic.mbc.internal.search.Scores;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The enrolled faces that one search sees, and where each lies in an index. Immutable. */
final class References {
  private final List<LabelledFace> all;
  private final int[] allEntries;
  private final List<LabelledFace> found;
  private final int[] entries;
  private final Owners owners;
  private final Map<String, Long> counts;

  /** Takes faces with their entries, which are {@link Enrolled#ABSENT} where none was found. */
  References(List<LabelledFace> all, int[] allEntries) {
    int[] present =
        IntStream.range(0, all.size()).filter(i -> allEntries[i] != Enrolled.ABSENT).toArray();
    this.all = all;
    this.allEntries = allEntries;
    this.found = Arrays.stream(present).mapToObj(all::get).toList();
    this.entries = Arrays.stream(present).map(i -> allEntries[i]).toArray();
    this.owners = Owners.of(found.stream().map(LabelledFace::person).toList());
    this.counts = all.stream().collect(groupingBy(LabelledFace::person, Collectors.counting()));
  }

  /** Those that a mask lets a probe see. */
  References seenBy(LabelledFace probe, Mask mask) {
    int[] seen =
        IntStream.range(0, all.size()).filter(i -> mask.counts(probe, all.get(i))).toArray();
    return seen.length == all.size()
        ? this
        : new References(
            Arrays.stream(seen).mapToObj(all::get).toList(),
            Arrays.stream(seen).map(i -> allEntries[i]).toArray());
  }

  boolean has(String person) {
    return counts.containsKey(person);
  }

  /** Every pair of a probe and a face that was found. */
  List<ScoredPair> pairs(LabelledFace probe, Scores scores) {
    return IntStream.range(0, entries.length).mapToObj(i -> pair(probe, i, scores)).toList();
  }

  /** A score for each of a person's faces. Where either face is missing, it is no score. */
  double[] genuine(String person, Optional<Scores> scores) {
    double[] genuine = new double[counts.getOrDefault(person, 0L).intValue()];
    Arrays.fill(genuine, ScoredPair.NO_SCORE);
    int[] own = owners.positions(person);
    for (int i = 0; scores.isPresent() && i < own.length; i++) {
      genuine[i] = scores.get().at(entries[own[i]]).deciding();
    }
    return genuine;
  }

  /** The scores against other people's faces, for the entries that are wanted. */
  double[] impostors(String person, Scores scores, IntPredicate wanted) {
    return IntStream.range(0, entries.length)
        .filter(i -> wanted.test(entries[i]) && !owners.person(i).equals(person))
        .mapToDouble(i -> scores.at(entries[i]).deciding())
        .toArray();
  }

  /** Searches as a gallery of these faces does. People who tie with the right one come first. */
  Search search(LabelledFace probe, Scores scores) {
    Scores seen = scores.select(entries);
    for (int i = 0; i < seen.size(); i++) {
      ScoredPair.requireNumber(probe, found.get(i), seen.first(i));
    }
    String person = probe.person();
    Ranking ranking = Ranking.of(seen, owners);
    Optional<ScoredPair> right =
        Arrays.stream(owners.positions(person))
            .mapToObj(i -> pair(probe, i, scores))
            .max(Comparator.comparingDouble(ScoredPair::score));
    OptionalInt before =
        right.isEmpty()
            ? OptionalInt.empty()
            : OptionalInt.of(ranking.peopleBefore(person, seen, owners));
    if (before.orElse(-1) == 0) {
      return new Search(before, Optional.empty());
    }
    return new Search(
        before,
        ranking.finalists().stream()
            .filter(hit -> !hit.person().equals(person))
            .findFirst()
            .map(hit -> Miss.of(pair(probe, (int) hit.reference().id(), scores), right)));
  }

  private ScoredPair pair(LabelledFace probe, int i, Scores scores) {
    return new ScoredPair(probe, found.get(i), scores.at(entries[i]).deciding());
  }
}
