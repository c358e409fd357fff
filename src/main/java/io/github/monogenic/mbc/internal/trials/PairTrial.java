package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Verification: pairs are judged the same or different, a fold at a time. */
public final class PairTrial implements Trial {
  private final List<FoldPair> pairs;
  private final int[] folds;

  /** A fold's pairs, and the threshold that other pairs set for them. */
  private record Fold(List<ScoredPair> pairs, double threshold) {}

  /** Takes pairs of both kinds, in at least two folds. */
  public PairTrial(List<FoldPair> pairs) {
    this.pairs = pairs;
    this.folds = pairs.stream().mapToInt(FoldPair::fold).distinct().sorted().toArray();
    if (folds.length < 2 || pairs.stream().map(FoldPair::genuine).distinct().count() < 2) {
      throw new IllegalArgumentException(
          "verification needs pairs of one person and pairs of two, in at least two folds");
    }
  }

  @Override
  public List<LabelledFace> faces() {
    return facesOf(pairs);
  }

  @Override
  public List<LabelledFace> probes() {
    return faces();
  }

  @Override
  public boolean hasFolds() {
    return true;
  }

  @Override
  public List<String> warnings(Overlap overlap) {
    long twins = pairs.stream().filter(pair -> pair.probe().equals(pair.reference())).count();
    return twins == 0 ? List.of() : List.of("pairs of an image with itself: " + twins);
  }

  @Override
  public PairTrial masked(Mask mask) {
    return new PairTrial(
        pairs.stream().filter(pair -> mask.counts(pair.probe(), pair.reference())).toList());
  }

  @Override
  public <T> List<Round> test(Recognizer<T> recognizer, Run run) {
    List<ScoredPair> scored = score(recognizer, pairs, run);
    scored.stream().filter(ScoredPair::hasScore).forEach(run::scored);
    return judge(Arrays.stream(folds).mapToObj(fold -> fold(fold, pairs, scored)).toList(), run);
  }

  /**
   * A model's scores of its own training images are too good to set a threshold by. So the next
   * fold sets it, and the model learns from the people who are in neither.
   */
  @Override
  public List<Round> learnAndTest(Trainer trainer, Run run) {
    if (folds.length < 3) {
      throw new IllegalArgumentException(
          "training on pairs needs at least 3 folds: one to test, one for the threshold and one to learn from. Give more folds, or a training set");
    }
    FaceReader reader = run.reader();
    List<List<FoldPair>> heldOut =
        IntStream.range(0, folds.length).mapToObj(this::withNextFold).toList();
    heldOut.forEach(held -> reader.check(trainer, otherPeoplesFaces(held), facesOf(held)));
    List<Fold> all = new ArrayList<>();
    for (int i = 0; i < folds.length; i++) {
      List<FoldPair> held = heldOut.get(i);
      Recognizer<?> trained = trainer.train(reader.load(otherPeoplesFaces(held)));
      Fold fold = fold(folds[i], held, score(trained, held, run));
      fold.pairs().stream().filter(ScoredPair::hasScore).forEach(run::scored);
      all.add(fold);
    }
    return judge(all, run);
  }

  private List<FoldPair> withNextFold(int i) {
    return pairs.stream()
        .filter(pair -> pair.fold() == folds[i] || pair.fold() == folds[(i + 1) % folds.length])
        .toList();
  }

  private List<LabelledFace> otherPeoplesFaces(List<FoldPair> held) {
    Set<String> people =
        facesOf(held).stream().map(LabelledFace::person).collect(Collectors.toSet());
    return faces().stream().filter(face -> !people.contains(face.person())).toList();
  }

  private static List<LabelledFace> facesOf(List<FoldPair> some) {
    return some.stream().flatMap(FoldPair::faces).distinct().toList();
  }

  private static <T> List<ScoredPair> score(
      Recognizer<T> recognizer, List<FoldPair> some, Run run) {
    Templates<T> templates =
        new Templates<>(
            some.stream().flatMap(FoldPair::faces), face -> run.reader().extract(recognizer, face));
    return run.workers()
        .map("Comparing", some.size(), i -> score(recognizer, some.get(i), templates));
  }

  private static <T> ScoredPair score(
      Recognizer<T> recognizer, FoldPair pair, Templates<T> templates) {
    Optional<T> probe = templates.take(pair.probe());
    Optional<T> reference = templates.take(pair.reference());
    boolean found = probe.isPresent() && reference.isPresent();
    return new ScoredPair(
        pair.probe(),
        pair.reference(),
        found ? recognizer.similarity(probe.get(), reference.get()) : ScoredPair.NO_SCORE);
  }

  /** One fold of some scored pairs, with the threshold that does best on the rest of them. */
  private static Fold fold(int number, List<FoldPair> some, List<ScoredPair> scored) {
    List<ScoredPair> own = new ArrayList<>();
    List<ScoredPair> rest = new ArrayList<>();
    for (int i = 0; i < some.size(); i++) {
      (some.get(i).fold() == number ? own : rest).add(scored.get(i));
    }
    return new Fold(own, PairThreshold.best(rest));
  }

  private static List<Round> judge(List<Fold> all, Run run) {
    Distributions pooled =
        distributions(all.stream().flatMap(fold -> fold.pairs().stream()).toList());
    return all.stream()
        .map(fold -> new Round(accuracy(fold, run), List.of(), distributions(fold.pairs()), pooled))
        .toList();
  }

  private static double accuracy(Fold fold, Run run) {
    double right = 0;
    for (ScoredPair pair : fold.pairs()) {
      boolean rightly = pair.hasScore() && (pair.score() >= fold.threshold()) == pair.genuine();
      run.answered(pair.probe(), rightly);
      if (rightly) {
        right++;
      } else if (pair.hasScore()) {
        run.missed(new Miss(List.of(pair), Math.abs(pair.score() - fold.threshold())));
      }
    }
    return right / fold.pairs().size();
  }

  /** A genuine pair that lacks a face is rejected. Rejecting such an impostor pair is no merit. */
  private static Distributions distributions(List<ScoredPair> some) {
    return Distributions.of(
        some.stream().filter(ScoredPair::genuine).mapToDouble(ScoredPair::score),
        some.stream()
            .filter(pair -> !pair.genuine() && pair.hasScore())
            .mapToDouble(ScoredPair::score));
  }
}
