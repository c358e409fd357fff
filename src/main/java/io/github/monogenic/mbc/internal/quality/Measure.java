package io.github.monogenic.mbc.internal.quality;

import io.github.monogenic.mbc.quality.Defect;

/** What is measured of a face: the value at which it fails, and that at which it is ideal. */
enum Measure {
  SIZE(Defect.TOO_SMALL, 32, 112),
  SHARPNESS(Defect.BLURRED, 0.62, 1.6),
  STEADINESS(Defect.BLURRED, 0.26, 0.45),
  LEVEL(Defect.TOO_DARK, 20, 70),
  SATURATION(Defect.TOO_BRIGHT, 0.15, 0),
  DYNAMIC_RANGE(Defect.LOW_CONTRAST, 18, 45),
  SHADOW(Defect.UNEVEN_LIGHT, 0.4, 0.05),
  EYE_LIGHT(Defect.EYES_HIDDEN, 0.41, 0.7),
  EYE_DETAIL(Defect.EYES_HIDDEN, 0.032, 0.11),
  EYE_TEXTURE(Defect.EYES_HIDDEN, 0.024, 0.06),
  LIP_LINE(Defect.MOUTH_HIDDEN, 0.013, 0.04),
  LIP_CONTRAST(Defect.MOUTH_HIDDEN, 0.115, 0.2),
  MOUTH_DETAIL(Defect.MOUTH_HIDDEN, 0.0135, 0.03),
  MOUTH_TEXTURE(Defect.MOUTH_HIDDEN, 1.15, 0.7),
  BLANK(Defect.COVERED, 0.04, 0),
  STRAIGHT_EDGE(Defect.COVERED, 0.63, 0.45),
  SOFT_STRAIGHT_EDGE(Defect.COVERED, 0.8, 0.6),
  OUTLINES(Defect.COVERED, 100, 50),
  INNER_OUTLINES(Defect.COVERED, 25, 10),
  REPETITION(Defect.PATTERNED, 0.092, 0.065),
  CHEEK_DETAIL(Defect.PATTERNED, 0.16, 0.08),
  TEXTURE(Defect.PATTERNED, 0.38, 0.25),
  TEXTURED_PATCH(Defect.COVERED, 0.75, 0.45),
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
