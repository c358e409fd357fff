package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.BinaryReader;
import io.github.monogenic.mbc.internal.BinaryWriter;
import io.github.monogenic.mbc.match.Calibration;
import java.io.IOException;

/**
 * What is known of strangers' scores. The built-in figures are cautious: each covers the set, of
 * those we measured, whose strangers score highest. They hold for those very settings, and any
 * others get none. docs/thresholds.md has the rates that they give.
 *
 * @param general against any template
 * @param trainingImages against a template of an image that the model was trained on. Those are
 *     centred on their own mean, so strangers' scores against them lie about 0 whatever the camera
 */
record Thresholds(Calibration general, Calibration trainingImages) {
  static final Thresholds NONE = new Thresholds(Calibration.NONE, Calibration.NONE);

  private static final double FINEST_RATE = 0.001;

  static Thresholds untrained(Recipe recipe) {
    if (recipe.is(Method.MBC, Preset.DEFAULT)) {
      return NONE.calibrated(new Calibration(0.398, 0.0065, 0.009, FINEST_RATE));
    }
    if (recipe.is(Method.MBC, Preset.PAPER)) {
      return NONE.calibrated(new Calibration(0.33, 0.012, 0.021, FINEST_RATE));
    }
    return NONE;
  }

  /**
   * Faces from a camera that the model never saw all differ from its mean in one way, and so score
   * about 0.3 with each other. Both that and the spread grow as discriminants replace the sketch.
   */
  static Thresholds trained(Recipe recipe, int people) {
    if (!recipe.is(Method.MBC_F, Preset.DEFAULT)) {
      return NONE;
    }
    double learned = Math.min(1, (people - 1) / 64.0);
    double level = 0.29 + 0.09 * learned * learned * Math.min(1, 64.0 / people);
    return new Thresholds(
        new Calibration(level, 0.03 + 0.02 * learned, 0.033 + 0.055 * learned, FINEST_RATE),
        new Calibration(0, 0.005, Math.min(0.12, 0.047 + 0.0022 * people), FINEST_RATE));
  }

  static Thresholds read(BinaryReader in) throws IOException {
    return new Thresholds(readCalibration(in), readCalibration(in));
  }

  void write(BinaryWriter out) throws IOException {
    for (Calibration calibration : new Calibration[] {general, trainingImages}) {
      out.writeDouble(calibration.level());
      out.writeDouble(calibration.drift());
      out.writeDouble(calibration.spread());
      out.writeDouble(calibration.finestRate());
    }
  }

  Thresholds calibrated(Calibration measured) {
    return new Thresholds(measured, trainingImages);
  }

  Calibration against(boolean trainingImage, double falseAcceptRate) {
    return trainingImage && falseAcceptRate >= trainingImages.finestRate()
        ? trainingImages
        : general;
  }

  private static Calibration readCalibration(BinaryReader in) throws IOException {
    return new Calibration(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
  }
}
