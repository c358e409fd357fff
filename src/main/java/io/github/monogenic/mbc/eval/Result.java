package io.github.monogenic.mbc.eval;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.eval.ErrorRates.RocPoint;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What a protocol measured. Figures are means over its splits. For pairs, error rates are those of
 * all folds together, since one fold has too few impostors, and only the deviation is by fold.
 *
 * <p>A face that was not found is a wrong answer and a rejected genuine pair; its impostor pairs
 * are left out, since rejecting them is no merit.
 *
 * <p>Immutable and thread-safe. Each error rate takes a pass over the distinct scores.
 */
public final class Result {
  private final List<Round> rounds;
  private final List<Mistake> mistakes;
  private final List<LabelledFace> notFound;

  Result(List<Round> rounds, List<Mistake> mistakes, List<LabelledFace> notFound) {
    this.rounds = List.copyOf(rounds);
    this.mistakes = List.copyOf(mistakes);
    this.notFound = List.copyOf(notFound);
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
   * The cumulative match characteristic: element k is how often the probe's person is among the
   * first k + 1 people. Empty for pairs.
   */
  public List<Rate> cmc() {
    return IntStream.range(0, rounds.get(0).cmc().size())
        .mapToObj(rank -> overRounds(round -> round.cmc().get(rank)))
        .toList();
  }

  /** The equal error rate. Its value is NaN without both genuine and impostor pairs. */
  public Rate equalErrorRate() {
    Map<ErrorRates, Double> known = new HashMap<>();
    Function<ErrorRates, Double> of =
        rates -> known.computeIfAbsent(rates, ErrorRates::equalErrorRate);
    return new Rate(
        overRounds(round -> of.apply(round.whole())).value(),
        overRounds(round -> of.apply(round.rates())).deviation());
  }

  /**
   * The share of genuine pairs accepted when at most this share of impostor pairs is. Empty if the
   * impostor pairs are too few to show so low a rate.
   */
  public Optional<Rate> verificationRate(double falseAcceptRate) {
    Map<ErrorRates, RocPoint> points = new HashMap<>();
    for (ErrorRates rates : errorRates()) {
      Optional<RocPoint> point = rates.atFalseAcceptRate(falseAcceptRate);
      if (point.isEmpty()) {
        return Optional.empty();
      }
      points.put(rates, point.get());
    }
    Function<Round, RocPoint> point = round -> requireNonNull(points.get(round.whole()));
    return Optional.of(
        new Rate(
            overRounds(round -> point.apply(round).verificationRate()).value(),
            overRounds(round -> round.rates().at(point.apply(round).threshold()).verificationRate())
                .deviation()));
  }

  /** The scores, for whole curves: one entry for each split, or one for all pairs. */
  public List<ErrorRates> errorRates() {
    return rounds.stream().map(Round::whole).distinct().toList();
  }

  /** Each probe's worst mistake, the worst first. Faces that were not found are listed apart. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /** The images in which no face was found, training images included. */
  public List<LabelledFace> notFound() {
    return notFound;
  }

  private Rate overRounds(ToDoubleFunction<Round> measure) {
    return Rate.over(rounds.stream().mapToDouble(measure));
  }

  @Override
  public String toString() {
    String name = rounds.get(0).cmc().isEmpty() ? "accuracy " : "rank-1 ";
    return name + accuracy() + ", EER " + equalErrorRate();
  }
}
