package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Searches for every probe of some splits. A pair is scored once, however many splits have it. */
final class Searches<T> {
  private final List<LabelledFace> faces;
  private final List<Split> splits;
  private final Mask mask;
  private final Run run;
  private final Enrolled<T> enrolled;
  private final List<References> galleries;

  Searches(
      Recognizer<T> recognizer, List<LabelledFace> faces, List<Split> splits, Mask mask, Run run) {
    this.faces = faces;
    this.splits = splits;
    this.mask = mask;
    this.run = run;
    this.enrolled = new Enrolled<>(recognizer, faces, splits, run.reader());
    this.galleries = splits.stream().map(split -> enrolled.references(split.gallery())).toList();
  }

  /**
   * Runs the searches, and adds each split's to the counts at its own position.
   *
   * @param impostorPairs about how many a second stage may score for all the splits' error rates
   */
  void countIn(List<RankCounts> counts, double impostorPairs) {
    double all = splits.stream().mapToDouble(split -> split.impostorPairs(faces)).sum();
    ImpostorSample sample = new ImpostorSample(impostorPairs >= all ? 1 : impostorPairs / all);
    int[] probes = Split.union(splits, Split::probes).stream().toArray();
    run.workers()
        .inOrder(
            "Identifying",
            probes.length,
            i -> ask(probes[i], counts, sample),
            (reports, i) -> reports.forEach(Runnable::run));
  }

  /** Does the scoring, on any thread, and returns what records it, which is to run in turn. */
  private List<Runnable> ask(int position, List<RankCounts> counts, ImpostorSample sample) {
    LabelledFace probe = faces.get(position);
    Optional<Scores> scores = enrolled.scores(position);
    IntPredicate wanted =
        scores.filter(Scores::twoStages).isPresent()
            ? entry -> sample.takes(position, entry)
            : entry -> true;
    List<Runnable> reports = new ArrayList<>();
    BitSet met = new BitSet();
    for (int i = 0; i < splits.size(); i++) {
      if (splits.get(i).probes().get(position)) {
        reports.add(search(probe, scores, galleries.get(i), wanted, counts.get(i)));
        met.or(splits.get(i).gallery());
      }
    }
    if (run.hasListener() && scores.isPresent()) {
      List<ScoredPair> pairs =
          enrolled.references(met).seenBy(probe, mask).pairs(probe, scores.get());
      reports.add(() -> pairs.forEach(run::scored));
    }
    return reports;
  }

  private Runnable search(
      LabelledFace probe,
      Optional<Scores> scores,
      References gallery,
      IntPredicate wanted,
      RankCounts counts) {
    String person = probe.person();
    References seen = gallery.seenBy(probe, mask);
    Search search = scores.map(known -> seen.search(probe, known)).orElse(Search.NO_FACE);
    double[] genuine = seen.genuine(person, scores);
    double[] impostors =
        scores.map(known -> seen.impostors(person, known, wanted)).orElse(new double[0]);
    boolean hiddenByMask = gallery.has(person) && !seen.has(person);
    return () -> {
      counts.addScores(genuine, impostors);
      if (!hiddenByMask) {
        counts.addRank(search.peopleBefore());
        run.answered(probe, search.right());
        search.miss().ifPresent(run::missed);
      }
    };
  }
}
