package io.github.monogenic.mbc.internal.decide;

/** Strangers' scores as we measured them. {@code benchmarks/run constants} prints these lines. */
public final class BuiltIn {
  private static final double FINEST_RATE = 0.001;

  /** The second stage, whatever finds its candidates. */
  public static final Calibration SECOND_STAGE =
      new Calibration(0.0322, 0.008, 0.0141, FINEST_RATE);

  /** The preset {@code one-stage}, untrained. */
  public static final Calibration ONE_STAGE = new Calibration(0.398, 0.0065, 0.009, FINEST_RATE);

  /**
   * The same, trained. It must allow for a camera that the model never saw, whose faces all score
   * high with each other.
   */
  public static final Calibration ONE_STAGE_TRAINED =
      new Calibration(0.5, 0.05, 0.088, FINEST_RATE);

  /** The same, with so few training people that it keeps a sketch. */
  public static final Calibration ONE_STAGE_SKETCHED =
      new Calibration(0.4, 0.05, 0.07, FINEST_RATE);

  /** The preset {@code paper}, untrained. */
  public static final Calibration PAPER = new Calibration(0.33, 0.012, 0.021, FINEST_RATE);

  private BuiltIn() {}
}
