package io.github.monogenic.mbc.core;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.support.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns images of one size into their monogenic signal at each scale (Eq. 9), on the periodic
 * discrete Fourier transform.
 *
 * <p>Immutable and thread-safe. Making one tabulates the filters, so keep it. Applying it costs
 * half a complex 2-D FFT for the image and one and a half for each scale; sides with no prime
 * factor above 5 are quickest.
 */
public final class MonogenicFilter {
  /** Responses below this share of the image's contrast are the transform's rounding. */
  private static final float NOISE = 1e-6f;

  /** One scale's filters, laid out as a spectrum is. */
  private final class Scale {
    final float[] bandPass = fft.newSpectrum();
    final float[] rieszX = fft.newSpectrum();
    final float[] rieszY = fft.newSpectrum();
  }

  private final Canvas canvas;
  private final RealFft fft;
  private final List<Scale> scales = new ArrayList<>();

  /** A filter for images of this size, from 2 to 1,024 pixels a side. */
  public MonogenicFilter(FilterBank bank, int width, int height) {
    this(bank, width, height, false);
  }

  MonogenicFilter(FilterBank bank, int width, int height, boolean extended) {
    Require.inRange("width", width, 2, 1024);
    Require.inRange("height", height, 2, 1024);
    bank.requireGain(1.0 / Math.max(width, height), Math.sqrt(0.5));
    this.canvas = extended ? Canvas.quick(width, height) : Canvas.exact(width, height);
    this.fft = new RealFft(canvas.columns(), canvas.rows());
    for (int scale = 0; scale < bank.scales(); scale++) {
      scales.add(tabulate(bank, scale));
    }
  }

  /**
   * The maps of each scale, finest first.
   *
   * @throws IllegalArgumentException if the image has another size, or is flat
   */
  public List<MonogenicMaps> apply(GrayImage image) {
    return apply(image, 0);
  }

  /** The same, without so many rows at the top and at the bottom, which saves their transforms. */
  public List<MonogenicMaps> apply(GrayImage image, int skippedRows) {
    int width = canvas.width();
    int height = canvas.height();
    Require.inRange("the rows skipped", skippedRows, 0, (height - 2) >> 1);
    if (image.width() != width || image.height() != height) {
      throw new IllegalArgumentException(
          "the filter is for %dx%d images, not %dx%d"
              .formatted(width, height, image.width(), image.height()));
    }
    float[] pixels = image.toArray();
    float contrast = normalise(pixels);
    float[] even = fft.forward(canvas.fill(pixels));
    float[] odd = timesMinusJ(even);
    float[] scratch = fft.newSpectrum();
    List<MonogenicMaps> maps = new ArrayList<>();
    for (Scale scale : scales) {
      float[] f = response(even, scale.bandPass, scratch, skippedRows);
      float[] fx = response(odd, scale.rieszX, scratch, skippedRows);
      float[] fy = response(odd, scale.rieszY, scratch, skippedRows);
      maps.add(new MonogenicMaps(width, height - 2 * skippedRows, contrast, f, fx, fy));
    }
    return List.copyOf(maps);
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

  private float[] response(float[] spectrum, float[] gains, float[] scratch, int skippedRows) {
    for (int i = 0; i < scratch.length; i++) {
      scratch[i] = spectrum[i] * gains[i];
    }
    return canvas.cut(fft.inverse(scratch, NOISE, skippedRows, canvas.height() - skippedRows));
  }

  private static float[] timesMinusJ(float[] spectrum) {
    float[] turned = new float[spectrum.length];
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
        double gain = bank.gain(index, r) / (columns * rows);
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
}
