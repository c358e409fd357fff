package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.MonogenicFilter;
import io.github.monogenic.mbc.core.MonogenicMaps;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.support.Require;

/**
 * The features of Monogenic PCA: each scale's local energy and local phase (Eq. 5 and 6 of that
 * paper), end to end. Each map is standardised, so that neither the light nor the units decide
 * which counts most, and sampled at a quarter of the finest wavelength, since it is smooth.
 *
 * <p>Immutable and thread-safe. It costs about as much as one {@link MonogenicFilter}.
 */
public final class EnergyAndPhase {
  private final Preprocessing preprocessing;
  private final MonogenicFilter filter;
  private final int scales;
  private final double phaseWeight;
  private final int[] samples;

  /**
   * Features for faces of one size.
   *
   * @param phaseWeight the phase maps' standard deviation, where the energy maps' is 1
   */
  public EnergyAndPhase(
      int width, int height, Preprocessing preprocessing, FilterBank bank, double phaseWeight) {
    Require.inRange("phase-weight", phaseWeight, 0, 10);
    int padding = preprocessing.padding();
    this.preprocessing = preprocessing;
    this.filter = preprocessing.filter(bank, width, height);
    this.scales = bank.scales();
    this.phaseWeight = phaseWeight;
    int step = (int) Math.max(1, Math.min(bank.wavelength(), Math.min(width, height) / 2.0) / 4);
    int columns = width / step;
    this.samples = new int[columns * (height / step)];
    for (int i = 0; i < samples.length; i++) {
      int x = padding + (width % step + step) / 2 + i % columns * step;
      int y = padding + (height % step + step) / 2 + i / columns * step;
      samples[i] = y * (width + 2 * padding) + x;
    }
  }

  /** The number of features. */
  public int length() {
    return 2 * scales * samples.length;
  }

  /** A face's features. */
  public float[] apply(GrayImage face) {
    float[] features = new float[length()];
    int at = 0;
    for (MonogenicMaps maps : filter.apply(preprocessing.apply(face))) {
      float[] f = maps.f();
      float[] amplitude = maps.amplitude();
      for (int i = 0; i < samples.length; i++) {
        float energy = amplitude[samples[i]];
        features[at + i] = energy;
        // atan2(|(fx, fy)|, f), from what is at hand.
        double cosine = energy == 0 ? 0 : Math.max(-1, Math.min(1, f[samples[i]] / energy));
        features[at + samples.length + i] = (float) Math.acos(cosine);
      }
      standardise(features, at, 1);
      standardise(features, at + samples.length, phaseWeight);
      at += 2 * samples.length;
    }
    return features;
  }

  private void standardise(float[] features, int from, double deviation) {
    double sum = 0;
    for (int i = from; i < from + samples.length; i++) {
      sum += features[i];
    }
    double mean = sum / samples.length;
    double squares = 0;
    for (int i = from; i < from + samples.length; i++) {
      squares += (features[i] - mean) * (features[i] - mean);
    }
    double factor = squares > 0 ? deviation / Math.sqrt(squares / samples.length) : 0;
    for (int i = from; i < from + samples.length; i++) {
      features[i] = (float) ((features[i] - mean) * factor);
    }
  }
}
