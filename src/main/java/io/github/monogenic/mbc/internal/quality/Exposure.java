package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;
import static io.github.monogenic.mbc.internal.quality.Region.INNER;

/** Measures of the light on the inner face. */
final class Exposure {
  /** From this grey on, the camera may have clipped. */
  static final int WHITE = 250;

  private static final Region LEFT =
      new Region(INNER.left(), INNER.top(), HALF / 2, INNER.bottom());
  private static final Region RIGHT =
      new Region(HALF / 2, INNER.top(), INNER.right(), INNER.bottom());

  private Exposure() {}

  /** The share that is white. */
  static double saturation(Portrait portrait) {
    return 1 - portrait.inner.shareBelow(WHITE);
  }

  /** The grey levels that the middle nine tenths span. */
  static double dynamicRange(Portrait portrait) {
    return portrait.inner.quantile(0.95) - portrait.inner.quantile(0.05);
  }

  /** The share that is far darker than the highlights. */
  static double shadow(Portrait portrait) {
    return portrait.inner.shareBelow(0.15 * portrait.inner.quantile(0.95));
  }

  /** Whether the greys span little for their level. That is no defect, but may explain others. */
  static boolean isHazy(Portrait portrait) {
    return dynamicRange(portrait) < 0.2 * portrait.level;
  }

  /** Whether one half is much the darker. That is no defect, but may explain others. */
  static boolean isLitFromOneSide(Portrait portrait) {
    double left = LEFT.mean(portrait.greys);
    double right = RIGHT.mean(portrait.greys);
    return Math.min(left, right) < 0.55 * Math.max(left, right);
  }
}
