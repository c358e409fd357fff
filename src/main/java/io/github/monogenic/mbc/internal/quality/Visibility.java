package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;
import static io.github.monogenic.mbc.internal.quality.Portrait.curvature;

/**
 * Measures of how well the eyes, cheeks and mouth show. Each searches a little, since a {@link
 * Pose} is good to a few pixels only.
 */
final class Visibility {
  /** The rows in which lips lie. Framings move the eyes, but hardly the mouth. */
  private static final int FIRST_LIP_ROW = 38;

  private static final int LAST_LIP_ROW = 52;

  private final Portrait portrait;
  private final Pose pose;

  Visibility(Portrait portrait, Pose pose) {
    this.portrait = portrait;
    this.pose = pose;
  }

  /** The light about the lighter eye, over that on the cheeks. */
  double eyeLight() {
    Greys cheeks = Region.around(pose.middle, pose.level + 9, 12, 4).greys(portrait.greys);
    return Math.max(light(pose.leftEye), light(pose.rightEye)) / Math.max(1, cheeks.quantile(0.6));
  }

  /**
   * A large lens is dark all round the eye, and a small one is dark and even. An eye in shadow is
   * neither: it has a lid or a white that is lighter.
   */
  private double light(int x) {
    int darkest = Integer.MAX_VALUE;
    for (int y = pose.level - 2; y <= pose.level + 2; y += 2) {
      int around = Region.around(x, y, 6, 4).greys(portrait.greys).quantile(0.93);
      Greys within = Region.around(x, y, 4, 2).greys(portrait.greys);
      int lightest = within.quantile(0.95);
      darkest =
          Math.min(darkest, Math.min(around, lightest + 2 * (lightest - within.quantile(0.05))));
    }
    return darkest;
  }

  /** The contrast of the plainer eye. */
  double eyeDetail() {
    return Math.min(detail(pose.leftEye), detail(pose.rightEye));
  }

  /** In the weaker direction, so that the edge of a cover has little. */
  private double detail(int x) {
    double most = 0;
    for (int y = pose.level - 3; y <= pose.level + 3; y += 3) {
      Region eye = Region.around(x, y, 5, 2);
      double across = eye.curvature(portrait.tones, 2);
      most = Math.max(most, Math.min(across, eye.curvature(portrait.tones, 2 * HALF)));
    }
    return most;
  }

  /** The contrast of the smoothest patch at an eye, for the eye that has more. */
  double eyeTexture() {
    int top = pose.level - 2;
    return Math.max(smoothest(pose.leftEye, top, 2), smoothest(pose.rightEye, top, 2));
  }

  /** The contrast of the smoothest patch of either cheek. */
  double cheekDetail() {
    int top = pose.level + 8;
    return Math.min(smoothest(pose.leftEye, top, 3), smoothest(pose.rightEye, top, 3));
  }

  /** Of three patches, some rows apart. */
  private double smoothest(int x, int top, int apart) {
    double least = Double.MAX_VALUE;
    for (int y = top; y <= top + 2 * apart; y += apart) {
      Region patch = Region.around(x, y, 3, 2);
      least =
          Math.min(
              least, patch.curvature(portrait.tones, 1) + patch.curvature(portrait.tones, HALF));
    }
    return least;
  }

  /**
   * The depth of the darkest level line where lips should be. A line that runs on to both sides of
   * the mouth is a fold of cloth, and counts for less.
   */
  double lipLine() {
    double most = 0;
    for (int y = FIRST_LIP_ROW; y <= LAST_LIP_ROW; y++) {
      double lips = Region.around(pose.middle, y, 7, 1).lineDepth(portrait.tones);
      if (lips > most) {
        double left = Region.around(pose.middle - 15, y, 3, 3).lineDepth(portrait.tones);
        double right = Region.around(pose.middle + 15, y, 3, 3).lineDepth(portrait.tones);
        most = Math.max(most, lips - 2 * Math.min(left, right));
      }
    }
    return most;
  }

  /** The contrast down the strongest row where lips or teeth should be. */
  double lipContrast() {
    double most = 0;
    for (int y = FIRST_LIP_ROW; y <= LAST_LIP_ROW; y++) {
      most =
          Math.max(most, Region.around(pose.middle, y, 7, 0).curvature(portrait.tones, 2 * HALF));
    }
    return most;
  }

  /** Fine specks about the mouth, over its level lines. Even in a beard, lips outweigh specks. */
  double mouthTexture() {
    Region mouth = Region.around(pose.middle, 44, 9, 6);
    float[] tones = portrait.tones;
    float specks = 0;
    float lines = Float.MIN_NORMAL;
    for (int y = mouth.top(); y < mouth.bottom(); y++) {
      for (int i = y * HALF + mouth.left(); i < y * HALF + mouth.right(); i++) {
        float speck =
            curvature(tones, i - HALF, 1)
                + curvature(tones, i + HALF, 1)
                - 2 * curvature(tones, i, 1);
        float line = curvature(tones, i, 2 * HALF);
        specks += speck * speck;
        lines += line * line;
      }
    }
    return Math.sqrt(specks / lines);
  }

  /** The contrast across the nostrils and the mouth, which a mask's level pleats do not have. */
  double mouthDetail() {
    return Region.around(pose.middle, 42, 11, 8).curvature(portrait.tones, 2);
  }
}
