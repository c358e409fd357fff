package io.github.monogenic.mbc.internal.trials;

import static java.util.stream.Collectors.groupingBy;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Identification: probes are searched for in a gallery, in one split or several. */
public final class GalleryTrial implements Trial {
  private final List<LabelledFace> faces;
  private final List<Split> splits;
  private final Mask mask;

  /** Takes splits that all enrol the same people. */
  public GalleryTrial(List<LabelledFace> faces, List<Split> splits) {
    this(faces, splits, Mask.ALL);
    if (strangers().size() == probes().size()) {
      throw new IllegalArgumentException("no probe shows a person who is in the gallery");
    }
  }

  private GalleryTrial(List<LabelledFace> faces, List<Split> splits, Mask mask) {
    this.faces = faces;
    this.splits = splits;
    this.mask = mask;
  }

  @Override
  public List<LabelledFace> faces() {
    return faces;
  }

  @Override
  public List<LabelledFace> probes() {
    return select(Split.union(splits, Split::probes));
  }

  @Override
  public boolean hasFolds() {
    return false;
  }

  @Override
  public List<String> warnings(Overlap overlap) {
    List<String> warnings = new ArrayList<>();
    overlap.warning(faces, splits, mask).ifPresent(warnings::add);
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
  public GalleryTrial masked(Mask more) {
    Mask both = mask.and(more);
    if (splits.stream().noneMatch(split -> hasGenuinePair(split, both))) {
      throw new IllegalArgumentException("the mask leaves no pair of one person");
    }
    return new GalleryTrial(faces, splits, both);
  }

  @Override
  public <T> List<Round> test(Recognizer<T> recognizer, Run run) {
    List<RankCounts> counts = splits.stream().map(split -> newCounts(splits.size())).toList();
    new Searches<>(recognizer, faces, splits, mask, run).countIn(counts, run.impostorPairs());
    return counts.stream().map(RankCounts::round).toList();
  }

  /** Tests a recogniser, and counts all the splits as one of so many rounds. */
  <T> Round testAsOneRound(Recognizer<T> recognizer, int rounds, Run run) {
    RankCounts counts = newCounts(rounds);
    new Searches<>(recognizer, faces, splits, mask, run)
        .countIn(Collections.nCopies(splits.size(), counts), run.impostorPairs() / rounds);
    return counts.round();
  }

  @Override
  public List<Round> learnAndTest(Trainer trainer, Run run) {
    FaceReader reader = run.reader();
    splits.forEach(split -> reader.check(trainer, select(split.gallery()), select(split.probes())));
    if (splits.size() > 1) {
      reader.load(faces);
    }
    List<Round> rounds = new ArrayList<>();
    for (Split split : splits) {
      Recognizer<?> trained = trainer.train(reader.load(select(split.gallery())));
      rounds.add(
          new GalleryTrial(faces, List.of(split), mask)
              .testAsOneRound(trained, splits.size(), run));
    }
    return rounds;
  }

  private RankCounts newCounts(int rounds) {
    return new RankCounts(enrolledPeople().size(), rounds);
  }

  private boolean hasGenuinePair(Split split, Mask counted) {
    Map<String, List<LabelledFace>> own =
        select(split.gallery()).stream().collect(groupingBy(LabelledFace::person));
    return select(split.probes()).stream()
        .anyMatch(
            probe ->
                own.getOrDefault(probe.person(), List.of()).stream()
                    .anyMatch(reference -> counted.counts(probe, reference)));
  }

  private List<LabelledFace> strangers() {
    Set<String> people = enrolledPeople();
    return probes().stream().filter(probe -> !people.contains(probe.person())).toList();
  }

  private Set<String> enrolledPeople() {
    return select(splits.get(0).gallery()).stream()
        .map(LabelledFace::person)
        .collect(Collectors.toSet());
  }

  private List<LabelledFace> select(BitSet positions) {
    return Split.select(faces, positions);
  }
}
