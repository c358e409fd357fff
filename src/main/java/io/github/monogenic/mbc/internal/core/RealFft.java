package io.github.monogenic.mbc.internal.core;

import io.github.monogenic.mbc.internal.kernels.Kernels;
import org.jtransforms.fft.FloatFFT_1D;

/**
 * The unscaled 2-D Fourier transform of real images of one size.
 *
 * <p>A real image's spectrum is symmetric, so only the columns 0 to width / 2 are kept, and two
 * rows share each complex transform: half the work of a complex 2-D transform. It is built on 1-D
 * plans because JTransforms' 2-D plans are unsafe to share and start a global thread pool.
 */
final class RealFft {
  /** Keeps the columns of a power-of-two height off the same cache sets. */
  private static final int COLUMN_GAP = 16;

  private final int width;
  private final int height;
  private final int stride;
  private final FloatFFT_1D rowPlan;
  private final FloatFFT_1D columnPlan;

  RealFft(int width, int height) {
    this.width = width;
    this.height = height;
    this.stride = 2 * height + COLUMN_GAP;
    this.rowPlan = new FloatFFT_1D(width);
    this.columnPlan = new FloatFFT_1D(height);
  }

  int columns() {
    return width / 2 + 1;
  }

  /** The floats in a spectrum. */
  int length() {
    return columns() * stride;
  }

  /** Where a spectrum holds a term's real part. The imaginary part follows it. */
  int index(int column, int row) {
    return column * stride + 2 * row;
  }

  void forward(float[] image, float[] spectrum) {
    float[] pair = new float[2 * width];
    for (int y = 0; y < height; y += 2) {
      int next = Math.min(y + 1, height - 1);
      for (int x = 0; x < width; x++) {
        pair[2 * x] = image[y * width + x];
        pair[2 * x + 1] = image[next * width + x];
      }
      rowPlan.complexForward(pair);
      separate(pair, spectrum, y);
    }
    for (int k = 0; k < columns(); k++) {
      columnPlan.complexForward(spectrum, index(k, 0));
    }
  }

  /**
   * Transforms back, using up the spectrum. Values no larger than {@code noise} become 0. The image
   * receives so many columns of the rows from {@code top} on that it has room for: at least two.
   */
  void inverse(float[] spectrum, float noise, int top, int imageWidth, float[] image) {
    for (int k = 0; k < columns(); k++) {
      columnPlan.complexInverse(spectrum, index(k, 0), false);
    }
    int bottom = top + image.length / imageWidth;
    float[] pair = new float[2 * width];
    Kernels kernels = Kernels.fastest();
    for (int row = top; row < bottom; row += 2) {
      int y = Math.min(row, bottom - 2);
      combine(spectrum, y, pair);
      rowPlan.complexInverse(pair, false);
      kernels.unzip(pair, imageWidth, noise, image, (y - top) * imageWidth);
    }
  }

  /** From the transform of a + ib, those of a and b. An odd height's spare row is in the gap. */
  private void separate(float[] pair, float[] spectrum, int y) {
    for (int k = 0; k < columns(); k++) {
      int opposite = k == 0 ? 0 : 2 * (width - k);
      int to = index(k, y);
      spectrum[to] = 0.5f * (pair[2 * k] + pair[opposite]);
      spectrum[to + 1] = 0.5f * (pair[2 * k + 1] - pair[opposite + 1]);
      spectrum[to + 2] = 0.5f * (pair[2 * k + 1] + pair[opposite + 1]);
      spectrum[to + 3] = 0.5f * (pair[opposite] - pair[2 * k]);
    }
  }

  /** From the transforms of rows a and b, that of a + ib. */
  private void combine(float[] spectrum, int y, float[] pair) {
    int from = index(0, y);
    pair[0] = spectrum[from];
    pair[1] = spectrum[from + 2];
    for (int at = 2, opposite = 2 * width - 2; at <= opposite; at += 2, opposite -= 2) {
      from += stride;
      float aRe = spectrum[from];
      float aIm = spectrum[from + 1];
      float bRe = spectrum[from + 2];
      float bIm = spectrum[from + 3];
      pair[at] = aRe - bIm;
      pair[at + 1] = bRe + aIm;
      pair[opposite] = aRe + bIm;
      pair[opposite + 1] = bRe - aIm;
    }
  }
}
