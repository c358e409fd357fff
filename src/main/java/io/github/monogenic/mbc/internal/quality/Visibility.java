package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;

/**
 * Measures of how well the eyes and the mouth show. Each searches a little, since a {@link Pose} is
 * good to a few pixels only.
 */
final class Visibility {
  /** The rows in which lips lie. Framings move the eyes, but hardly the mouth. */
  private static final int FIRST_LIP_ROW = 38;

  private static final int LAST_LIP_ROW = 53;

  private Visibility() {}

  /**
   * The grey about the lighter eye over that of the cheeks. A lens is dark all over, while an eye
   * in shadow has a lid or a white that is lighter.
   */
  static double eyeLight(Portrait portrait, Pose pose) {
    Region cheeks = Region.around(pose.middle, pose.level + 9, 12, 4);
    double lighter = 0;
    for (int side = -1; side <= 1; side += 2) {
      double darkest = Double.MAX_VALUE;
      for (int y = pose.level - 2; y <= pose.level + 2; y += 2) {
        Region eye = Region.around(pose.middle + side * pose.reach, y, 5, 3);
        darkest = Math.min(darkest, eye.greys(portrait.greys).quantile(0.95));
      }
      lighter = Math.max(lighter, darkest);
    }
    return lighter / Math.max(1, cheeks.greys(portrait.greys).quantile(0.7));
  }

  /** The contrast of the plainer eye, in both directions, so that a cover's edge has none. */
  static double eyeDetail(Portrait portrait, Pose pose) {
    double plainer = Double.MAX_VALUE;
    for (int side = -1; side <= 1; side += 2) {
      double most = 0;
      for (int y = pose.level - 3; y <= pose.level + 3; y += 3) {
        Region eye = Region.around(pose.middle + side * pose.reach, y, 5, 2);
        most =
            Math.max(
                most,
                Math.min(
                    eye.curvature(portrait.tones, 2), eye.curvature(portrait.tones, 2 * HALF)));
      }
      plainer = Math.min(plainer, most);
    }
    return plainer;
  }

  /** The contrast of the strongest level line, dark or light, where lips or teeth should be. */
  static double lipLine(Portrait portrait, Pose pose) {
    double most = 0;
    for (int y = FIRST_LIP_ROW; y <= LAST_LIP_ROW; y++) {
      most =
          Math.max(most, Region.around(pose.middle, y, 7, 0).curvature(portrait.tones, 2 * HALF));
    }
    return most;
  }

  /** The contrast across the nostrils and the mouth, which a mask's level pleats do not have. */
  static double mouthDetail(Portrait portrait, Pose pose) {
    return Region.around(pose.middle, 42, 11, 8).curvature(portrait.tones, 2);
  }
}
