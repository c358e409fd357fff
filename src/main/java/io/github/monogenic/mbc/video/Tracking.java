package io.github.monogenic.mbc.video;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.internal.cascade.FaceSearch;
import io.github.monogenic.mbc.internal.support.Require;

/**
 * How a {@link Tracker} decides, and what it looks for. An immutable value.
 *
 * @param falseAcceptRate the share of strangers' visits that may end in a name, up to 0.5
 * @param smallestFace the width in pixels, 40 or more, from which faces are looked for
 */
public record Tracking(double falseAcceptRate, int smallestFace) {
  /** Refuses values out of range. */
  public Tracking {
    Require.inRange("the false-accept rate", falseAcceptRate, 1e-12, 0.5);
    FaceSearch.requireSmallest(smallestFace);
  }

  /** A false-accept rate of 1% for a visit, and faces from 40 pixels wide. */
  public static Tracking standard() {
    return new Tracking(Mbc.DEFAULT_FALSE_ACCEPT_RATE, FaceSearch.SMALLEST);
  }

  /** The same at another rate. */
  public Tracking withFalseAcceptRate(double rate) {
    return new Tracking(rate, smallestFace);
  }

  /** The same for larger faces only. Twice the width takes a quarter of the time to sweep. */
  public Tracking withSmallestFace(int width) {
    return new Tracking(falseAcceptRate, width);
  }
}
