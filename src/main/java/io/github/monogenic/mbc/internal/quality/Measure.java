package io.github.monogenic.mbc.internal.quality;

import io.github.monogenic.mbc.quality.Defect;

/** What is measured of a face: the value at which it fails, and that at which it is ideal. */
enum Measure {
  SIZE(Defect.TOO_SMALL, 32, 112),
  SHARPNESS(Defect.BLURRED, 0.62, 1.6),
  LEVEL(Defect.TOO_DARK, 20, 70),
  SATURATION(Defect.TOO_BRIGHT, 0.2, 0),
  DYNAMIC_RANGE(Defect.LOW_CONTRAST, 18, 45),
  SHADOW(Defect.UNEVEN_LIGHT, 0.4, 0.05),
  EYE_LIGHT(Defect.EYES_HIDDEN, 0.4, 0.7),
  EYE_DETAIL(Defect.EYES_HIDDEN, 0.032, 0.11),
  LIP_LINE(Defect.MOUTH_HIDDEN, 0.115, 0.2),
  MOUTH_DETAIL(Defect.MOUTH_HIDDEN, 0.0135, 0.03),
  BLANK(Defect.COVERED, 0.04, 0),
  STRAIGHT_EDGE(Defect.COVERED, 0.63, 0.45),
  OUTLINES(Defect.COVERED, 100, 50),
  INNER_OUTLINES(Defect.COVERED, 25, 10),
  REPETITION(Defect.PATTERNED, 0.105, 0.075),
  NOISE(Defect.NOISY, 0.8, 0.3),
  LIKENESS(Defect.NOT_A_FACE, 0.875, 1);

  final Defect defect;

  private final double limit;
  private final double ideal;

  Measure(Defect defect, double limit, double ideal) {
    this.defect = defect;
    this.limit = limit;
    this.ideal = ideal;
  }

  /** 0 at the limit and 1 from the ideal on; negative, down to -1, for a value that fails. */
  double margin(double value) {
    double margin = (value - limit) / (ideal - limit);
    return margin < 0 ? margin / (1 - margin) : Math.min(1, margin);
  }
}
