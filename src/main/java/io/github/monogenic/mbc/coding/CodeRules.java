package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.internal.support.Require;

/**
 * How monogenic maps become codes. An immutable value.
 *
 * @param amplitudeRadius the distance to MBC-A's neighbours, in pixels
 * @param angleRadius the distance to MBC-P's and MBC-O's neighbours
 * @param intensityBits whether bits 9 and 8 hold the signs of fx and fy (Eq. 17)
 * @param splitAmplitude whether MBC-A codes f, fx and fy, each in place of the amplitude
 */
record CodeRules(
    int amplitudeRadius, int angleRadius, boolean intensityBits, boolean splitAmplitude) {
  /** Checks the radii, which are from 1 to 32. */
  CodeRules {
    Require.inRange("amplitude-radius", amplitudeRadius, 1, 32);
    Require.inRange("angle-radius", angleRadius, 1, 32);
  }

  int bits() {
    return intensityBits ? 10 : 8;
  }
}
