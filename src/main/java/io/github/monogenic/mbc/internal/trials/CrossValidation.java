package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Identification in folds of people, for a method that learns from the people of the other folds.
 */
public final class CrossValidation implements Trial {
  private final List<GalleryTrial> folds;

  private CrossValidation(List<GalleryTrial> folds) {
    this.folds = folds;
  }

  /** Deals the people into folds, and in each enrols every window of n of a person's faces. */
  public static CrossValidation of(int folds, int n, List<LabelledFace> faces) {
    List<String> people = Split.people(faces);
    if (folds < 2 || folds > people.size() / 2) {
      throw new IllegalArgumentException(
          "cross-validation needs at least 2 folds of at least 2 people each, so it cannot make %d of %d people"
              .formatted(folds, people.size()));
    }
    return new CrossValidation(
        IntStream.range(0, folds)
            .mapToObj(fold -> Split.dealt(people, fold, folds))
            .map(own -> faces.stream().filter(face -> own.contains(face.person())).toList())
            .map(own -> new GalleryTrial(own, Split.cyclic(own, n)))
            .toList());
  }

  @Override
  public List<LabelledFace> faces() {
    return folds.stream().flatMap(fold -> fold.faces().stream()).toList();
  }

  @Override
  public List<LabelledFace> probes() {
    return folds.stream().flatMap(fold -> fold.probes().stream()).toList();
  }

  @Override
  public boolean hasFolds() {
    return true;
  }

  @Override
  public List<String> warnings(Overlap overlap) {
    return folds.stream().flatMap(fold -> fold.warnings(overlap).stream()).distinct().toList();
  }

  @Override
  public CrossValidation masked(Mask mask) {
    return new CrossValidation(folds.stream().map(fold -> fold.masked(mask)).toList());
  }

  @Override
  public <T> List<Round> test(Recognizer<T> recognizer, Run run) {
    return folds.stream().map(fold -> fold.testAsOneRound(recognizer, folds.size(), run)).toList();
  }

  @Override
  public List<Round> learnAndTest(Trainer trainer, Run run) {
    FaceReader reader = run.reader();
    folds.forEach(fold -> reader.check(trainer, outside(fold), fold.faces()));
    return folds.stream()
        .map(
            fold ->
                fold.testAsOneRound(trainer.train(reader.load(outside(fold))), folds.size(), run))
        .toList();
  }

  private List<LabelledFace> outside(GalleryTrial fold) {
    return folds.stream()
        .filter(other -> !other.equals(fold))
        .flatMap(other -> other.faces().stream())
        .toList();
  }
}
