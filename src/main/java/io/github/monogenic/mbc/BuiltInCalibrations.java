package io.github.monogenic.mbc;

import io.github.monogenic.mbc.match.Calibration;

/**
 * Cautious priors for the settings on which we measured them: each covers the set whose strangers
 * score highest. Any other settings get none. docs/thresholds.md has the rates that they give.
 */
final class BuiltInCalibrations {
  private static final double FINEST_RATE = 0.001;

  private BuiltInCalibrations() {}

  static Calibration untrained(Recipe recipe) {
    if (is(recipe, Method.MBC, Preset.DEFAULT)) {
      return new Calibration(0.42, 0.012, 0.01, 0.39, FINEST_RATE);
    }
    return Calibration.NONE;
  }

  static Calibration trained(Recipe recipe, int people) {
    if (is(recipe, Method.MBC_F, Preset.DEFAULT)) {
      return new Calibration(0.15 + 1.0 / people, 0.1, 0.06, 1.0 / people, FINEST_RATE);
    }
    return Calibration.NONE;
  }

  private static boolean is(Recipe recipe, Method method, Preset preset) {
    Settings settings = recipe.settings();
    return !recipe.custom() && settings.method() == method && settings.sameEffect(preset);
  }
}
