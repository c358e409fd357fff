package io.github.monogenic.mbc.internal.decide;

import io.github.monogenic.mbc.internal.support.Require;
import java.util.List;
import java.util.stream.Stream;

/**
 * What is known of strangers' scores.
 *
 * @param builtIn what we measured for these settings, or {@link Calibration#NONE}
 * @param cameras what the user measured, once for each camera. These take the built-in one's place,
 *     and a match must pass every one of them
 */
public record Thresholds(Calibration builtIn, List<Calibration> cameras) {
  /** The most calibrations that a model keeps. */
  public static final int MAX_CAMERAS = 1000;

  public Thresholds {
    cameras = cameras.stream().distinct().toList();
    Require.inRange("the number of calibrations", cameras.size(), 0, MAX_CAMERAS);
  }

  /** Only what is built in. */
  public static Thresholds of(Calibration builtIn) {
    return new Thresholds(builtIn, List.of());
  }

  /** The same, and safe for more cameras. */
  public Thresholds with(List<Calibration> more) {
    return new Thresholds(builtIn, Stream.concat(cameras.stream(), more.stream()).toList());
  }

  /** Whether there is a threshold without a gallery to stand in for strangers. */
  public boolean known() {
    return !cameras.isEmpty() || !builtIn.equals(Calibration.NONE);
  }

  void requireSupport(double rate, int people) {
    inForce().forEach(calibration -> calibration.requireSupport(rate, people));
  }

  /** The threshold for the best score against so many templates. */
  Threshold against(int templates, Cohort cohort) {
    return rate -> {
      double highest = Double.NEGATIVE_INFINITY;
      for (Calibration calibration : inForce()) {
        highest = Math.max(highest, calibration.threshold(rate, templates, cohort));
      }
      return highest;
    };
  }

  private List<Calibration> inForce() {
    return cameras.isEmpty() ? List.of(builtIn) : cameras;
  }
}
