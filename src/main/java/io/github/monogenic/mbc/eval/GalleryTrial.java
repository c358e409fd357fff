package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Identification: probes are searched for in a gallery, in one split or several. */
final class GalleryTrial implements Trial {
  /** The distinct scores of one kind that all splits together keep, at 16 bytes each. */
  private static final int SCORE_BUDGET = 1 << 21;

  private static final int LEAST_SCORES_A_SPLIT = 1 << 12;

  private final List<LabelledFace> faces;
  private final List<Split> splits;

  GalleryTrial(List<LabelledFace> faces, List<Split> splits) {
    this.faces = faces;
    this.splits = splits;
    if (strangers().size() == probes().size()) {
      throw new IllegalArgumentException("no probe shows a person who is in the gallery");
    }
  }

  @Override
  public List<LabelledFace> probes() {
    return select(Split.union(splits, Split::probes));
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    Overlap overlap = new Overlap();
    long enrolled =
        splits.stream()
            .flatMap(split -> overlap.of(select(split.probes()), select(split.gallery())).stream())
            .distinct()
            .count();
    if (enrolled > 0) {
      warnings.add("probes that are in the gallery too, and so match themselves: " + enrolled);
    }
    List<LabelledFace> strangers = strangers();
    if (!strangers.isEmpty()) {
      warnings.add(
          "probes that count as misses because their person, such as "
              + strangers.get(0).person()
              + ", is not in the gallery: "
              + strangers.size());
    }
    if (enrolledPeople().size() == 1) {
      warnings.add("the gallery has one person, so every search finds them");
    }
    return warnings;
  }

  @Override
  public <T> List<Round> test(Recognizer<T> recognizer, Run run) {
    return test(recognizer, splits, run);
  }

  @Override
  public List<Round> learnAndTest(Trainer trainer, Run run) {
    splits.forEach(split -> trainer.check(select(split.gallery())));
    Overlap overlap = new Overlap();
    splits.forEach(split -> overlap.refuse(select(split.probes()), select(split.gallery())));
    if (splits.size() > 1) {
      run.found(faces);
    }
    List<Round> rounds = new ArrayList<>();
    for (Split split : splits) {
      Recognizer<?> trained = trainer.train(run.found(select(split.gallery())));
      rounds.addAll(test(trained, List.of(split), run));
    }
    return rounds;
  }

  /** Scores each probe once against all that any split enrols, and lets each split pick. */
  private <T> List<Round> test(Recognizer<T> recognizer, List<Split> some, Run run) {
    int limit = Math.max(LEAST_SCORES_A_SPLIT, SCORE_BUDGET / splits.size());
    List<Ranking> rankings = some.stream().map(split -> new Ranking(faces, split, limit)).toList();
    int[] probes = Split.union(some, Split::probes).stream().toArray();
    Enrolled<T> enrolled = new Enrolled<>(recognizer, faces, some, run);
    run.workers()
        .inOrder(
            "Identifying",
            probes.length,
            i -> enrolled.scores(probes[i]),
            (scores, i) -> judge(probes[i], scores, rankings, run));
    return rankings.stream().map(Ranking::round).toList();
  }

  private void judge(int probe, double[] scores, List<Ranking> rankings, Run run) {
    List<Ranking> asking = rankings.stream().filter(r -> r.split().probes().get(probe)).toList();
    Split.union(asking.stream().map(Ranking::split).toList(), Split::gallery).stream()
        .filter(known -> scores[known] != Run.NO_SCORE)
        .forEach(known -> run.scored(faces.get(probe), faces.get(known), scores[known]));
    asking.forEach(ranking -> ranking.add(faces.get(probe), scores).ifPresent(run::note));
  }

  private List<LabelledFace> strangers() {
    Set<String> people = enrolledPeople();
    return probes().stream().filter(probe -> !people.contains(probe.person())).toList();
  }

  /** Every split enrols the same people. */
  private Set<String> enrolledPeople() {
    return select(splits.get(0).gallery()).stream()
        .map(LabelledFace::person)
        .collect(Collectors.toSet());
  }

  private List<LabelledFace> select(BitSet positions) {
    return positions.stream().mapToObj(faces::get).toList();
  }
}
