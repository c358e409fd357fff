package io.github.monogenic.mbc.internal.decide;

/** Strangers' scores as we measured them. {@code benchmarks/run constants} prints these lines. */
public final class BuiltIn {
  private static final double FINEST_RATE = 0.001;

  /** The second stage, whatever finds its candidates. */
  public static final Calibration SECOND_STAGE =
      new Calibration(0.0339, 0.0061, 0.0149, FINEST_RATE);

  /** The preset {@code one-stage}, untrained. */
  public static final Calibration ONE_STAGE = new Calibration(0.4030, 0.0045, 0.0085, FINEST_RATE);

  /**
   * The same, trained. It must allow for a camera that the model never saw, whose faces all score
   * high with each other.
   */
  public static final Calibration ONE_STAGE_TRAINED =
      new Calibration(0.4021, 0.0464, 0.1224, FINEST_RATE);

  /** The same, with so few training people that it keeps a sketch. */
  public static final Calibration ONE_STAGE_SKETCHED =
      new Calibration(0.3976, 0.0248, 0.0604, FINEST_RATE);

  /** The preset {@code paper}, untrained. */
  public static final Calibration PAPER = new Calibration(0.3551, 0.0071, 0.0132, FINEST_RATE);

  private BuiltIn() {}
}
