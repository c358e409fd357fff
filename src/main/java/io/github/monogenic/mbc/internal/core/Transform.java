package io.github.monogenic.mbc.internal.core;

import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.internal.support.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The monogenic signal (Eq. 9) of images of one size. Immutable and thread-safe. */
public final class Transform {
  /** Responses below this share of the image's contrast are the transform's rounding. */
  private static final float NOISE = 1e-6f;

  /** One scale's filters, laid out as a spectrum is. */
  private final class Scale {
    final float[] bandPass = new float[fft.length()];
    final float[] rieszX = new float[fft.length()];
    final float[] rieszY = new float[fft.length()];
  }

  private final Canvas canvas;
  private final RealFft fft;
  private final List<Scale> scales = new ArrayList<>();

  /** On a canvas of just this size. */
  public static Transform exact(FilterBank bank, int width, int height) {
    return new Transform(bank, width, height, false);
  }

  /** For faces of this size once they are padded, on a canvas that is quick if they are. */
  public static Transform after(
      Preprocessing preprocessing, FilterBank bank, int width, int height) {
    int padding = preprocessing.padding();
    return new Transform(bank, width + 2 * padding, height + 2 * padding, padding > 0);
  }

  private Transform(FilterBank bank, int width, int height, boolean extended) {
    Require.inRange("width", width, 2, 1024);
    Require.inRange("height", height, 2, 1024);
    requireGain(bank, 1.0 / Math.max(width, height), Math.sqrt(0.5));
    this.canvas = extended ? Canvas.quick(width, height) : Canvas.exact(width, height);
    this.fft = new RealFft(canvas.columns(), canvas.rows());
    for (int scale = 0; scale < bank.scales(); scale++) {
      scales.add(tabulate(bank, scale));
    }
  }

  /** Refuses images of another size. */
  public void requireSize(int width, int height) {
    if (width != canvas.width() || height != canvas.height()) {
      throw new IllegalArgumentException(
          "the filter is for %dx%d images, not %dx%d"
              .formatted(canvas.width(), canvas.height(), width, height));
    }
  }

  /**
   * Uses up the pixels, and hands over each scale's responses, finest first, without so many rows
   * at the top and at the bottom. The next scale overwrites them.
   */
  public void apply(float[] pixels, int skippedRows, Consumer<Responses> user) {
    Require.inRange("the rows skipped", skippedRows, 0, (canvas.height() - 2) >> 1);
    int rows = canvas.height() - 2 * skippedRows;
    int length = canvas.width() * rows;
    Responses responses =
        new Responses(
            canvas.width(),
            rows,
            normalise(pixels),
            Scratch.F.floats(length),
            Scratch.FX.floats(length),
            Scratch.FY.floats(length));
    float[] even = Scratch.SPECTRUM.floats(fft.length());
    fft.forward(canvas.fill(pixels), even);
    float[] odd = timesMinusJ(even);
    for (Scale scale : scales) {
      respond(even, scale.bandPass, skippedRows, responses.f());
      respond(odd, scale.rieszX, skippedRows, responses.fx());
      respond(odd, scale.rieszY, skippedRows, responses.fy());
      user.accept(responses);
    }
  }

  /**
   * Brings the pixels to within 1 of 0 and returns the divisor. The filters ignore an offset, but
   * in floats a large one leaks into every frequency.
   */
  private static float normalise(float[] pixels) {
    float min = pixels[0];
    float max = pixels[0];
    for (float pixel : pixels) {
      if (pixel < min) {
        min = pixel;
      }
      if (pixel > max) {
        max = pixel;
      }
    }
    float middle = min / 2 + max / 2;
    float contrast = max / 2 - min / 2;
    if (contrast == 0) {
      throw new IllegalArgumentException("the image is flat: every pixel is " + min);
    }
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (pixels[i] - middle) / contrast;
    }
    return contrast;
  }

  private void respond(float[] spectrum, float[] gains, int skippedRows, float[] response) {
    float[] filtered = Scratch.FILTERED.floats(spectrum.length);
    for (int i = 0; i < filtered.length; i++) {
      filtered[i] = spectrum[i] * gains[i];
    }
    fft.inverse(filtered, NOISE, skippedRows, canvas.width(), response);
  }

  private static float[] timesMinusJ(float[] spectrum) {
    float[] turned = Scratch.ODD_SPECTRUM.floats(spectrum.length);
    for (int i = 0; i < turned.length; i += 2) {
      turned[i] = spectrum[i + 1];
      turned[i + 1] = -spectrum[i];
    }
    return turned;
  }

  /** G, (u/r)G and (v/r)G, with the inverse transform's factor. */
  private Scale tabulate(FilterBank bank, int index) {
    Scale scale = new Scale();
    int columns = canvas.columns();
    int rows = canvas.rows();
    for (int k = 0; k < fft.columns(); k++) {
      for (int l = k == 0 ? 1 : 0; l < rows; l++) {
        double u = (double) k / columns;
        double v = (double) (2 * l > rows ? l - rows : l) / rows;
        double r = Math.sqrt(u * u + v * v);
        double gain = gain(bank, index, r) / (columns * rows);
        int at = fft.index(k, l);
        put(scale.bandPass, at, gain);
        // An odd filter has no partner at the Nyquist frequency, so no real response there.
        put(scale.rieszX, at, 2 * k == columns ? 0 : gain * u / r);
        put(scale.rieszY, at, 2 * l == rows ? 0 : gain * v / r);
      }
    }
    return scale;
  }

  private static void put(float[] gains, int at, double gain) {
    // Subnormal floats are slow, and far below the noise.
    gains[at] = Math.abs(gain) < 1e-20 ? 0 : (float) gain;
    gains[at + 1] = gains[at];
  }

  /** Refuses a bank with a filter that passes nothing between two frequencies. */
  private static void requireGain(FilterBank bank, double lowest, double highest) {
    for (int scale = 0; scale < bank.scales(); scale++) {
      double centre = 1 / (bank.wavelength() * Math.pow(bank.mu(), scale));
      if (gain(bank, scale, Math.max(lowest, Math.min(highest, centre))) < 1e-3) {
        throw new IllegalArgumentException(
            "wavelength, mu and sigma-ratio give scale %d a band that the image does not have"
                .formatted(scale + 1));
      }
    }
  }

  /** The gain of a filter, from 0 for the finest, at a frequency in cycles per pixel. */
  private static double gain(FilterBank bank, int scale, double frequency) {
    if (frequency == 0) {
      return 0;
    }
    double octaves = Math.log(frequency * bank.wavelength()) + scale * Math.log(bank.mu());
    double width = Math.log(bank.sigmaRatio());
    return Math.exp(-octaves * octaves / (2 * width * width));
  }
}
