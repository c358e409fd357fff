package io.github.monogenic.mbc.internal.trials;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches for every probe of some splits. A probe is scored once, and each split takes its part.
 */
final class Searches<T> {
  private final List<LabelledFace> faces;
  private final List<Split> splits;
  private final Mask mask;
  private final Run run;
  private final Enrolled<T> enrolled;

  /**
   * What one split made of a probe.
   *
   * @param ranked false if the mask hid all of the references of the probe's person
   * @param peopleBefore how many people came before the probe's own; empty if they were not found
   */
  private record Search(
      int split,
      boolean ranked,
      OptionalInt peopleBefore,
      Optional<Miss> miss,
      List<ScoredPair> pairs) {}

  /** A probe's searches, and its pairs for the listener. */
  private record Outcome(List<Search> searches, List<ScoredPair> pairs) {}

  Searches(
      Recognizer<T> recognizer, List<LabelledFace> faces, List<Split> splits, Mask mask, Run run) {
    this.faces = faces;
    this.splits = splits;
    this.mask = mask;
    this.run = run;
    this.enrolled = new Enrolled<>(recognizer, faces, splits, run.reader());
  }

  /** Runs the searches, and adds each split's to the counts at its own position. */
  void countIn(List<RankCounts> counts) {
    int[] probes = Split.union(splits, Split::probes).stream().toArray();
    run.workers()
        .inOrder(
            "Identifying",
            probes.length,
            i -> ask(probes[i]),
            (outcome, i) -> {
              outcome.pairs().forEach(run::scored);
              outcome
                  .searches()
                  .forEach(
                      search -> count(faces.get(probes[i]), search, counts.get(search.split())));
            });
  }

  private Outcome ask(int position) {
    LabelledFace probe = faces.get(position);
    Optional<double[]> scores = enrolled.scores(position);
    int[] asking =
        IntStream.range(0, splits.size())
            .filter(i -> splits.get(i).probes().get(position))
            .toArray();
    Map<Integer, ScoredPair> pairs = new LinkedHashMap<>();
    Split.union(Arrays.stream(asking).mapToObj(splits::get).toList(), Split::gallery).stream()
        .filter(known -> mask.counts(probe, faces.get(known)))
        .forEach(
            known ->
                pairs.put(
                    known,
                    new ScoredPair(
                        probe,
                        faces.get(known),
                        scores.isEmpty() || enrolled.entry(known) == Enrolled.ABSENT
                            ? ScoredPair.NO_SCORE
                            : scores.get()[enrolled.entry(known)])));
    return new Outcome(
        Arrays.stream(asking).mapToObj(split -> search(probe, split, pairs)).toList(),
        pairs.values().stream().filter(ScoredPair::hasScore).toList());
  }

  private Search search(LabelledFace probe, int split, Map<Integer, ScoredPair> all) {
    BitSet gallery = splits.get(split).gallery();
    List<ScoredPair> pairs =
        gallery.stream()
            .filter(all::containsKey)
            .mapToObj(known -> requireNonNull(all.get(known)))
            .toList();
    boolean ranked =
        pairs.stream().anyMatch(ScoredPair::genuine)
            || gallery.stream()
                .noneMatch(known -> faces.get(known).person().equals(probe.person()));
    Optional<ScoredPair> right = best(pairs, true);
    OptionalInt before =
        right.isEmpty()
            ? OptionalInt.empty()
            : OptionalInt.of(
                (int)
                    pairs.stream()
                        .filter(pair -> !pair.genuine() && pair.score() >= right.get().score())
                        .map(pair -> pair.reference().person())
                        .distinct()
                        .count());
    Optional<Miss> miss =
        before.equals(OptionalInt.of(0))
            ? Optional.empty()
            : best(pairs, false)
                .map(
                    chosen ->
                        new Miss(
                            Stream.concat(Stream.of(chosen), right.stream()).toList(),
                            right.map(own -> chosen.score() - own.score()).orElse(0.0)));
    return new Search(split, ranked, before, miss, pairs);
  }

  private static Optional<ScoredPair> best(List<ScoredPair> pairs, boolean genuine) {
    return pairs.stream()
        .filter(pair -> pair.genuine() == genuine && pair.hasScore())
        .max(Comparator.comparingDouble(ScoredPair::score));
  }

  private void count(LabelledFace probe, Search search, RankCounts counts) {
    counts.addScores(
        ScoredPair.genuineScores(search.pairs()), ScoredPair.impostorScores(search.pairs()));
    if (search.ranked()) {
      counts.addRank(search.peopleBefore());
      run.answered(probe, search.peopleBefore().equals(OptionalInt.of(0)));
      search.miss().ifPresent(run::missed);
    }
  }
}
