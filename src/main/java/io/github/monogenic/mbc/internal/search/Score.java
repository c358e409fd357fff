package io.github.monogenic.mbc.internal.search;

import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/**
 * A probe's scores against one reference, each computed when it is first asked for. For one thread.
 */
public final class Score {
  private final double first;
  private final DoubleSupplier estimator;
  private final DoubleSupplier scorer;
  private final DoubleUnaryOperator creditor;
  private double estimate = Double.NaN;
  private double deciding = Double.NaN;
  private double credited = Double.NaN;

  /** The creditor gives {@link #credited} from {@link #deciding}. */
  public Score(
      double first, DoubleSupplier estimator, DoubleSupplier scorer, DoubleUnaryOperator creditor) {
    this.creditor = creditor;
    this.first = first;
    this.estimator = estimator;
    this.scorer = scorer;
  }

  /** The score of a method that has one stage. */
  static Score of(double score, DoubleUnaryOperator creditor) {
    return new Score(score, () -> score, () -> score, creditor);
  }

  /** The first stage's. */
  public double first() {
    return first;
  }

  /** A cheap estimate of the deciding score. */
  public double estimate() {
    if (Double.isNaN(estimate)) {
      estimate = estimator.getAsDouble();
    }
    return estimate;
  }

  /** The score that decides, and that users see. */
  public double deciding() {
    if (Double.isNaN(deciding)) {
      deciding = scorer.getAsDouble();
    }
    return deciding;
  }

  /** The deciding score, or less if something other than the face may have raised it. */
  public double credited() {
    if (Double.isNaN(credited)) {
      credited = creditor.applyAsDouble(deciding());
    }
    return credited;
  }
}
