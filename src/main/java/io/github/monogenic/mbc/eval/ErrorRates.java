package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.internal.trials.Distributions;
import io.github.monogenic.mbc.internal.trials.ScoreCounts;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How well scores separate genuine pairs (one person) from impostor pairs (two). A pair is accepted
 * if its score is at least the threshold, so tied scores pass or fail together. A rate is NaN if
 * there are no pairs of a kind that it needs.
 *
 * <p>Immutable and thread-safe. It keeps 16 bytes for each distinct score; a rate at a threshold
 * takes a binary search, and the others a pass over the scores.
 */
public final class ErrorRates {
  private final ScoreCounts genuine;
  private final ScoreCounts impostors;

  ErrorRates(Distributions scores) {
    this.genuine = scores.genuine();
    this.impostors = scores.impostors();
  }

  /**
   * A point of the receiver operating characteristic.
   *
   * @param threshold the least score accepted
   * @param falseAcceptRate the share of impostor pairs accepted
   * @param verificationRate the share of genuine pairs accepted
   */
  public record RocPoint(double threshold, double falseAcceptRate, double verificationRate) {}

  /** The rates of these scores. Negative infinity stands for a pair that is never accepted. */
  public static ErrorRates of(double[] genuine, double[] impostors) {
    if (DoubleStream.concat(Arrays.stream(genuine), Arrays.stream(impostors))
        .anyMatch(Double::isNaN)) {
      throw new IllegalArgumentException("a score is NaN");
    }
    return new ErrorRates(Distributions.of(Arrays.stream(genuine), Arrays.stream(impostors)));
  }

  /** The number of genuine pairs. */
  public long genuinePairs() {
    return genuine.total();
  }

  /** The number of impostor pairs. */
  public long impostorPairs() {
    return impostors.total();
  }

  /** The lowest and highest of the finite scores. */
  public DoubleSummaryStatistics range() {
    return DoubleStream.concat(genuine.finite(), impostors.finite()).summaryStatistics();
  }

  /** Both rates at a threshold. */
  public RocPoint at(double threshold) {
    return new RocPoint(
        threshold, impostors.shareReaching(threshold), genuine.shareReaching(threshold));
  }

  /**
   * The point with the lowest threshold that accepts at most this share of impostor pairs. Empty if
   * the pairs are too few to show the rate: it takes 1,000 to show 0.1%.
   */
  public Optional<RocPoint> atFalseAcceptRate(double rate) {
    Require.inRange("the false-accept rate", rate, 0, 1);
    long allowed = impostors.allowedAt(rate);
    return allowed == 0 || genuinePairs() == 0
        ? Optional.empty()
        : Optional.of(at(impostors.thresholdPassing(allowed)));
  }

  /** The whole curve: a point at each distinct score, rising, and a last that accepts nothing. */
  public List<RocPoint> roc() {
    return Arrays.stream(thresholds()).mapToObj(this::at).toList();
  }

  /** The rate at which false accepts equal false rejects, on straight lines between the points. */
  public double equalErrorRate() {
    if (genuinePairs() == 0 || impostorPairs() == 0) {
      return Double.NaN;
    }
    RocPoint before = null;
    for (double threshold : thresholds()) {
      RocPoint point = at(threshold);
      if (excess(point) <= 0) {
        if (before == null) {
          // Even the lowest threshold rejects more than it falsely accepts, as faces were not
          // found.
          return 1 - point.verificationRate();
        }
        double along = excess(before) / (excess(before) - excess(point));
        return (1 - along) * before.falseAcceptRate() + along * point.falseAcceptRate();
      }
      before = point;
    }
    return 1;
  }

  /** False accepts less false rejects. */
  private static double excess(RocPoint point) {
    return point.falseAcceptRate() - (1 - point.verificationRate());
  }

  private double[] thresholds() {
    double[] all = DoubleStream.concat(genuine.finite(), impostors.finite()).sorted().toArray();
    DoubleStream distinct =
        IntStream.range(0, all.length)
            .filter(i -> i == 0 || all[i] != all[i - 1])
            .mapToDouble(i -> all[i]);
    return DoubleStream.concat(distinct, DoubleStream.of(Double.POSITIVE_INFINITY)).toArray();
  }
}
