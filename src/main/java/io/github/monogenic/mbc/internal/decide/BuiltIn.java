package io.github.monogenic.mbc.internal.decide;

/** Strangers' scores as we measured them. {@code benchmarks/run constants} prints these lines. */
public final class BuiltIn {
  private static final double FINEST_RATE = 0.001;

  /** The second stage, whatever finds its candidates. */
  public static final Calibration SECOND_STAGE =
      new Calibration(0.0431, 0.0047, 0.0117, FINEST_RATE);

  /** The preset {@code one-stage}, untrained. */
  public static final Calibration ONE_STAGE = new Calibration(0.4013, 0.0052, 0.0089, FINEST_RATE);

  /**
   * The same, trained. It must allow for a camera that the model never saw, whose faces all score
   * high with each other.
   */
  public static final Calibration ONE_STAGE_TRAINED =
      new Calibration(0.5342, 0.0539, 0.0819, FINEST_RATE);

  /** The same, with so few training people that it keeps a sketch. */
  public static final Calibration ONE_STAGE_SKETCHED =
      new Calibration(0.4105, 0.0430, 0.0632, FINEST_RATE);

  /** The preset {@code paper}, untrained. */
  public static final Calibration PAPER = new Calibration(0.3264, 0.0101, 0.0242, FINEST_RATE);

  private BuiltIn() {}
}
