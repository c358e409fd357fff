package io.github.monogenic.mbc.core;

import io.github.monogenic.mbc.internal.support.Require;

/**
 * Radial log-Gabor band-pass filters (Eq. 8 and 11). An immutable value.
 *
 * @param scales the number of filters, 1 to 8
 * @param wavelength the finest filter's wavelength in pixels, 0.5 to 128
 * @param mu the ratio of each wavelength to the one before, 0.25 to 4
 * @param sigmaRatio the bandwidth, 0.1 to 4: the further from 1, the wider the band. A ratio and
 *     its reciprocal give the same filter
 */
public record FilterBank(int scales, double wavelength, double mu, double sigmaRatio) {
  /** Checks the ranges. */
  public FilterBank {
    Require.inRange("scales", scales, 1, 8);
    Require.inRange("wavelength", wavelength, 0.5, 128);
    Require.inRange("mu", mu, 0.25, 4);
    Require.inRange("sigma-ratio", sigmaRatio, 0.1, 4);
    if (Math.abs(sigmaRatio - 1) < 0.04) {
      throw new IllegalArgumentException(
          "sigma-ratio must not be near 1, where the filter has no bandwidth: " + sigmaRatio);
    }
  }
}
