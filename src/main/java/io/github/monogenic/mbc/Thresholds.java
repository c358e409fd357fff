package io.github.monogenic.mbc;

import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.match.Calibration;
import io.github.monogenic.mbc.match.Cohort;
import java.io.IOException;

/**
 * What is known of strangers' scores. The built-in figures are cautious: each covers the set, of
 * those we measured, whose strangers score highest. They hold for those very settings, and any
 * others get none. docs/thresholds.md has the rates that they give.
 *
 * @param general against any template
 * @param trainingImages against a template of an image that the model was trained on. Those are
 *     centred on their own mean, so strangers' scores against them lie about 0
 * @param nearness of minus the plain distance, a second test that a match must pass. A trained
 *     score rises when two faces only share a camera that is rare in training; this does not
 */
record Thresholds(Calibration general, Calibration trainingImages, Calibration nearness) {
  static final Thresholds NONE =
      new Thresholds(Calibration.NONE, Calibration.NONE, Calibration.NONE);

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
   * 0.3 to 0.5 with each other. Without a sketch, the level alone must allow for that.
   */
  static Thresholds trained(Recipe recipe, Bfld bfld) {
    if (!recipe.is(Method.MBC_F, Preset.DEFAULT)) {
      return NONE;
    }
    int people = bfld.people();
    if (!bfld.hasSketch()) {
      double level = 0.28 + 0.24 * Math.sqrt(64.0 / people);
      return NONE.calibrated(new Calibration(level, 0.05, 0.088, FINEST_RATE));
    }
    double learned = Math.min(1, (people - 1) / 64.0);
    return new Thresholds(
        new Calibration(0.25, 0.03 + 0.02 * learned, 0.033 + 0.055 * learned, FINEST_RATE),
        new Calibration(0, 0.005, Math.min(0.12, 0.047 + 0.0022 * people), FINEST_RATE),
        new Calibration(-12_000, 180, 460, FINEST_RATE));
  }

  static Thresholds read(BinaryReader in) throws IOException {
    return new Thresholds(readCalibration(in), readCalibration(in), readCalibration(in));
  }

  void write(BinaryWriter out) throws IOException {
    for (Calibration calibration : new Calibration[] {general, trainingImages, nearness}) {
      out.writeDouble(calibration.level());
      out.writeDouble(calibration.drift());
      out.writeDouble(calibration.spread());
      out.writeDouble(calibration.finestRate());
    }
  }

  Thresholds calibrated(Calibration measured) {
    return new Thresholds(measured, trainingImages, nearness);
  }

  /** The threshold for a probe's score with the best of so many templates. */
  double of(
      Model<?> model, Template probe, Template best, double rate, int templates, Cohort others) {
    boolean trainingImage =
        rate >= trainingImages.finestRate()
            && !trainingImages.equals(Calibration.NONE)
            && model.wasTrainedOn(best);
    double threshold =
        (trainingImage ? trainingImages : general).threshold(rate, templates, others);
    if (nearness.equals(Calibration.NONE)) {
      return threshold;
    }
    double farthest = -nearness.threshold(Math.max(rate, nearness.finestRate()), 1, Cohort.NONE);
    double tooFar = (model.plainDistance(probe, best) - farthest) / -nearness.level();
    // A share of the usual distance is much the same as a difference of cosines.
    return tooFar > 0 ? Math.max(threshold, model.similarity(probe, best) + tooFar) : threshold;
  }

  private static Calibration readCalibration(BinaryReader in) throws IOException {
    return new Calibration(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
  }
}
