package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.eval.ErrorRates.RocPoint;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.trials.Answers;
import io.github.monogenic.mbc.internal.trials.Distributions;
import io.github.monogenic.mbc.internal.trials.Round;
import io.github.monogenic.mbc.internal.trials.Run;
import io.github.monogenic.mbc.internal.trials.SignFlips;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What a protocol measured. Figures are means over its splits or folds. For pairs, error rates are
 * those of all folds together, since one fold has too few impostors, and only the deviation is by
 * fold.
 *
 * <p>A face that was not found is a wrong answer and a rejected genuine pair; its impostor pairs
 * are left out, since rejecting them is no merit.
 *
 * <p>Immutable and thread-safe. Each error rate takes a pass over the distinct scores.
 */
public final class Result {
  private static final List<Double> HEADLINE_RATES = List.of(0.01, 0.001);

  private final List<Round> rounds;
  private final boolean folds;
  private final Answers answers;
  private final List<Mistake> mistakes;
  private final List<LabelledFace> notFound;

  Result(List<Round> rounds, boolean folds, Run run) {
    this.rounds = List.copyOf(rounds);
    this.folds = folds;
    this.answers = run.answers();
    this.mistakes = run.misses().stream().map(Mistake::of).toList();
    this.notFound = run.reader().notFound();
  }

  /** The number of splits or folds. */
  public int rounds() {
    return rounds.size();
  }

  /**
   * The share of right answers: rank-1 for a gallery, where a tie with another person is wrong, or
   * the share of pairs judged rightly.
   */
  public Rate accuracy() {
    return overRounds(Round::accuracy);
  }

  /**
   * The standard error of the accuracy: its deviation over the root of the number of folds. Empty
   * for splits, which share their probes and so are no independent samples.
   */
  public OptionalDouble standardError() {
    return folds
        ? OptionalDouble.of(accuracy().deviation() / Math.sqrt(rounds()))
        : OptionalDouble.empty();
  }

  /**
   * Tests whether this method's accuracy differs from another's under the same protocol. The test
   * is paired, and its unit is the person, not the probe: splits share probes, and one person's
   * probes go wrong together. A pair belongs to the person of its first face.
   *
   * @throws IllegalArgumentException if the two were not asked as often about each person
   */
  public Difference differenceFrom(Result other) {
    if (rounds() != other.rounds() || !answers.asked().equals(other.answers.asked())) {
      throw new IllegalArgumentException(
          "a paired test needs two results of the same protocol on the same faces");
    }
    int[] leads = answers.leadsOver(other.answers);
    return new Difference(
        accuracy().value() - other.accuracy().value(),
        (int) Arrays.stream(leads).filter(lead -> lead > 0).count(),
        (int) Arrays.stream(leads).filter(lead -> lead < 0).count(),
        SignFlips.pValue(leads));
  }

  /**
   * The cumulative match characteristic: element k is how often the probe's person is among the
   * first k + 1 people. Empty for pairs.
   */
  public List<Rate> cmc() {
    int ranks = rounds.stream().mapToInt(round -> round.cmc().size()).max().orElseThrow();
    return IntStream.range(0, ranks)
        .mapToObj(
            rank -> overRounds(round -> round.cmc().get(Math.min(rank, round.cmc().size() - 1))))
        .toList();
  }

  /** The equal error rate. Its value is NaN without both genuine and impostor pairs. */
  public Rate equalErrorRate() {
    Map<Distributions, Double> known = new HashMap<>();
    ToDoubleFunction<Distributions> of =
        scores -> known.computeIfAbsent(scores, key -> new ErrorRates(key).equalErrorRate());
    return new Rate(
        overRounds(round -> of.applyAsDouble(round.pooled())).value(),
        overRounds(round -> of.applyAsDouble(round.own())).deviation());
  }

  /**
   * The share of genuine pairs accepted when at most this share of impostor pairs is. Empty if the
   * impostor pairs are too few to show so low a rate.
   */
  public Optional<Rate> verificationRate(double falseAcceptRate) {
    Function<Round, Optional<RocPoint>> point =
        round -> new ErrorRates(round.pooled()).atFalseAcceptRate(falseAcceptRate);
    if (rounds.stream().map(point).anyMatch(Optional::isEmpty)) {
      return Optional.empty();
    }
    return Optional.of(
        new Rate(
            overRounds(round -> point.apply(round).orElseThrow().verificationRate()).value(),
            overRounds(
                    round ->
                        round
                            .own()
                            .genuine()
                            .shareReaching(point.apply(round).orElseThrow().threshold()))
                .deviation()));
  }

  /**
   * The scores, for whole curves: one entry for each split or fold of people, or one for all pairs.
   */
  public List<ErrorRates> errorRates() {
    return rounds.stream().map(Round::pooled).distinct().map(ErrorRates::new).toList();
  }

  /** Each probe's worst mistake, the worst first. Faces that were not found are listed apart. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /** The images in which no face was found, training images included. */
  public List<LabelledFace> notFound() {
    return notFound;
  }

  /** The headline figures as text, by name and in order. */
  public Map<String, String> figures() {
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put(accuracyName(), accuracy().toString());
    standardError()
        .ifPresent(
            error ->
                figures.put(
                    "standard error", String.format(Locale.ROOT, "%.1f points", 100 * error)));
    figures.put("equal error rate", text(Optional.of(equalErrorRate())));
    for (double rate : HEADLINE_RATES) {
      figures.put(
          "verified at " + Rate.percent(rate) + " false accepts", text(verificationRate(rate)));
    }
    if (!notFound.isEmpty()) {
      figures.put("no face found", String.valueOf(notFound.size()));
    }
    return Collections.unmodifiableMap(figures);
  }

  private static String text(Optional<Rate> rate) {
    return rate.filter(known -> !Double.isNaN(known.value()))
        .map(Rate::toString)
        .orElse("too few pairs");
  }

  private String accuracyName() {
    return rounds.get(0).cmc().isEmpty() ? "accuracy" : "rank-1";
  }

  private Rate overRounds(ToDoubleFunction<Round> measure) {
    return Rate.over(rounds.stream().mapToDouble(measure));
  }

  @Override
  public String toString() {
    return accuracyName() + " " + accuracy() + ", EER " + equalErrorRate();
  }
}
