package io.github.monogenic.mbc.report;

import io.github.monogenic.mbc.eval.ErrorRates;
import io.github.monogenic.mbc.eval.ErrorRates.RocPoint;
import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.eval.Rate;
import io.github.monogenic.mbc.eval.Result;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The points that a chart draws of a result: the mean over its splits, or none if it has none. */
record Curve(List<Double> x, List<Double> y) {
  private static final int RANKS = 50;
  private static final int RATE_STEPS = 200;
  private static final double ROUNDING = 1e-12;
  private static final int BINS = 60;

  private Curve() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  static Curve cmc(Result result) {
    Curve curve = new Curve();
    result.cmc().stream().limit(RANKS).forEach(rate -> curve.add(curve.x.size() + 1, rate.value()));
    return curve;
  }

  static Curve roc(Result result) {
    return ofErrorRates(
        result.errorRates().stream().mapToLong(ErrorRates::impostorPairs).min().orElse(0),
        rate -> result.verificationRate(rate).map(Rate::value).orElse(Double.NaN));
  }

  /** The most members that a threshold names, when it names at most a share of strangers. */
  static Curve door(OpenSetResult result) {
    List<OpenSetResult.Point> points = result.curve();
    return ofErrorRates(
        result.strangerProbes(),
        rate ->
            points.stream()
                .filter(point -> point.strangersNamed() <= rate + ROUNDING)
                .mapToDouble(OpenSetResult.Point::membersNamed)
                .max()
                .orElse(0));
  }

  /**
   * The histogram of one kind of pair's scores.
   *
   * @param accepted the share of that kind that a threshold accepts
   */
  static Curve histogram(Result result, ToDoubleFunction<RocPoint> accepted) {
    List<ErrorRates> splits = result.errorRates();
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    splits.forEach(rates -> range.combine(rates.range()));
    DoubleUnaryOperator reaching =
        score ->
            splits.stream().map(rates -> rates.at(score)).mapToDouble(accepted).average().orElse(0);
    double width = (range.getMax() - range.getMin()) / (BINS - 1);
    Curve curve = new Curve();
    if (!(width > 0)) {
      return curve;
    }
    // Half a bin early: XChart would label evenly spaced points, and not round numbers.
    curve.add(range.getMin() - width, 0);
    for (int bin = 0; bin <= BINS; bin++) {
      double low = range.getMin() + (bin - 0.5) * width;
      curve.add(low, reaching.applyAsDouble(low) - reaching.applyAsDouble(low + width));
    }
    return curve;
  }

  /** In even logarithmic steps, from the lowest rate that so many trials can show. */
  private static Curve ofErrorRates(long trials, DoubleUnaryOperator share) {
    Curve curve = new Curve();
    for (int step = 0; trials > 1 && step <= RATE_STEPS; step++) {
      double rate = Math.pow((double) trials, (double) step / RATE_STEPS - 1);
      curve.add(rate, share.applyAsDouble(rate));
    }
    return curve;
  }

  boolean isEmpty() {
    return x.isEmpty();
  }

  /** A rate is NaN where there are no pairs of its kind. */
  private void add(double at, double rate) {
    if (!Double.isNaN(rate)) {
      x.add(at);
      y.add(rate);
    }
  }
}
