package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.eval.Mistake.Scored;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Verification: pairs are judged the same or different, a fold at a time. */
final class PairTrial implements Trial {
  private final List<Pair> pairs;
  private final int[] folds;

  private record Judged(Pair pair, double score) {
    boolean scored() {
      return score != Run.NO_SCORE;
    }
  }

  PairTrial(List<Pair> pairs) {
    this.pairs = pairs;
    this.folds = pairs.stream().mapToInt(Pair::fold).distinct().sorted().toArray();
    if (folds.length < 2 || pairs.stream().map(Pair::same).distinct().count() < 2) {
      throw new IllegalArgumentException(
          "verification needs pairs of one person and pairs of two, in at least two folds");
    }
  }

  @Override
  public List<LabelledFace> probes() {
    return uses().distinct().toList();
  }

  @Override
  public List<String> warnings() {
    long twins = pairs.stream().filter(pair -> pair.probe().equals(pair.known())).count();
    return twins == 0 ? List.of() : List.of("pairs of an image with itself: " + twins);
  }

  @Override
  public List<Round> learnAndTest(Trainer trainer, Run run) {
    throw new IllegalArgumentException("pairs have no gallery to learn from: give a training set");
  }

  @Override
  public <T> List<Round> test(Recognizer<T> recognizer, Run run) {
    Templates<T> templates = new Templates<>(uses(), face -> run.extract(recognizer, face));
    List<Judged> all =
        run.workers()
            .map("Comparing", pairs.size(), i -> score(pairs.get(i), recognizer, templates));
    all.stream()
        .filter(Judged::scored)
        .forEach(each -> run.scored(each.pair().probe(), each.pair().known(), each.score()));
    List<Judged> rising = all.stream().sorted(Comparator.comparingDouble(Judged::score)).toList();
    ErrorRates whole = rates(all);
    return Arrays.stream(folds).mapToObj(fold -> round(fold, rising, whole, run)).toList();
  }

  private static <T> Judged score(Pair pair, Recognizer<T> recognizer, Templates<T> templates) {
    Optional<T> probe = templates.take(pair.probe());
    Optional<T> known = templates.take(pair.known());
    boolean found = probe.isPresent() && known.isPresent();
    return new Judged(pair, found ? recognizer.similarity(probe.get(), known.get()) : Run.NO_SCORE);
  }

  private static Round round(int fold, List<Judged> rising, ErrorRates whole, Run run) {
    List<Judged> own = rising.stream().filter(each -> each.pair().fold() == fold).toList();
    double threshold =
        bestThreshold(
            rising.stream().filter(each -> each.pair().fold() != fold && each.scored()).toList());
    double right = 0;
    for (Judged each : own) {
      if (each.scored() && (each.score() >= threshold) == each.pair().same()) {
        right++;
      } else if (each.scored()) {
        run.note(mistake(each, threshold));
      }
    }
    return new Round(right / own.size(), List.of(), rates(own), whole);
  }

  /** The lowest of the thresholds that judge most pairs rightly, midway between two scores. */
  private static double bestThreshold(List<Judged> rising) {
    double best = Double.NEGATIVE_INFINITY;
    int bestGain = 0;
    int gain = 0;
    for (int i = 0; i < rising.size(); i++) {
      gain += rising.get(i).pair().same() ? -1 : 1;
      double score = rising.get(i).score();
      double next = i + 1 < rising.size() ? rising.get(i + 1).score() : Double.POSITIVE_INFINITY;
      if (next > score && gain > bestGain) {
        bestGain = gain;
        best = Math.max(Math.nextUp(score), (score + next) / 2);
      }
    }
    return best;
  }

  private static Mistake mistake(Judged wrong, double threshold) {
    Pair pair = wrong.pair();
    Optional<Scored> other = Optional.of(new Scored(pair.known(), wrong.score()));
    double margin = Math.abs(wrong.score() - threshold);
    return pair.same()
        ? new Mistake(pair.probe(), Optional.empty(), other, margin)
        : new Mistake(pair.probe(), other, Optional.empty(), margin);
  }

  private static ErrorRates rates(List<Judged> some) {
    return ErrorRates.of(
        some.stream().filter(each -> each.pair().same()).mapToDouble(Judged::score).toArray(),
        some.stream()
            .filter(each -> !each.pair().same() && each.scored())
            .mapToDouble(Judged::score)
            .toArray());
  }

  private Stream<LabelledFace> uses() {
    return pairs.stream().flatMap(pair -> Stream.of(pair.probe(), pair.known()));
  }
}
