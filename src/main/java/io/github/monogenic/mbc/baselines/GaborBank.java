package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.coding.LocalPatterns;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jtransforms.fft.FloatFFT_1D;

/**
 * Gabor filters at 5 scales and 8 orientations: k_max = pi/2, spacing sqrt 2, sigma = 2 pi, no DC.
 * Filter 8s + o has scale s, finest first, and a wave that runs o pi/8 from the x axis.
 *
 * <p>A filter's band is narrow, so only the spectrum's columns that it reaches are transformed
 * back, and then only the rows that are wanted. Immutable and thread-safe.
 */
final class GaborBank {
  static final int SCALES = 5;
  static final int ORIENTATIONS = 8;
  static final int FILTERS = SCALES * ORIENTATIONS;

  private static final double SIGMA = 2 * Math.PI;

  /** A gain below this share of the peak counts as none. */
  private static final double NEGLIGIBLE = 1e-4;

  /** Keeps the columns of a power-of-two height off the same cache sets. */
  private static final int COLUMN_GAP = 16;

  /** The columns that a filter reaches, and its gains there, each twice as a term has two parts. */
  private static final class Filter {
    final int[] columns;
    final float[][] gains;

    Filter(int[] columns, float[][] gains) {
      this.columns = columns;
      this.gains = gains;
    }
  }

  private final int width;
  private final int height;
  private final int inset;
  private final int stride;
  private final FloatFFT_1D rowPlan;
  private final FloatFFT_1D columnPlan;
  private final List<Filter> filters;

  /** A bank for images of one size, whose responses leave out so many pixels at each side. */
  GaborBank(int width, int height, int inset) {
    this.width = width;
    this.height = height;
    this.inset = inset;
    this.stride = 2 * height + COLUMN_GAP;
    this.rowPlan = new FloatFFT_1D(width);
    this.columnPlan = new FloatFFT_1D(height);
    this.filters = IntStream.range(0, FILTERS).mapToObj(this::tabulate).toList();
  }

  /** A bank for preprocessed faces, whose responses reach so far into the padding, at most. */
  static GaborBank reaching(int pixels) {
    return new GaborBank(
        Pixels.PADDED_WIDTH,
        Pixels.PADDED_HEIGHT,
        Math.max(0, Pixels.PREPROCESSING.padding() - pixels));
  }

  /**
   * The filter whose response to the mirror image is this one's, or for orientation 0 its
   * conjugate.
   */
  static int mirror(int filter) {
    return filter - filter % ORIENTATIONS + Math.floorMod(-filter, ORIENTATIONS);
  }

  /** Patterns for the responses to a preprocessed face. */
  LocalPatterns patterns(int radius) {
    return new LocalPatterns(width(), height(), padding(), radius);
  }

  /** What is left of a preprocessed face's padding in the responses. */
  int padding() {
    return Pixels.PREPROCESSING.padding() - inset;
  }

  int width() {
    return width - 2 * inset;
  }

  int height() {
    return height - 2 * inset;
  }

  /** Fills the response for each filter in turn, and tells the listener which it was. */
  void apply(GrayImage image, GaborResponse response, IntConsumer listener) {
    float[][] spectrum = spectrum(image);
    float[] band = new float[width * stride];
    float[] row = new float[2 * width];
    for (int index = 0; index < FILTERS; index++) {
      Filter filter = filters.get(index);
      for (int i = 0; i < filter.columns.length; i++) {
        transformBack(spectrum[filter.columns[i]], filter.gains[i], band, i * stride);
      }
      for (int y = 0; y < height(); y++) {
        gather(band, filter.columns, y + inset, row);
        rowPlan.complexInverse(row, false);
        response.put(y, row, inset);
      }
      listener.accept(index);
    }
  }

  private void transformBack(float[] terms, float[] gains, float[] band, int at) {
    for (int i = 0; i < gains.length; i++) {
      band[at + i] = terms[i] * gains[i];
    }
    columnPlan.complexInverse(band, at, false);
  }

  private void gather(float[] band, int[] columns, int y, float[] row) {
    Arrays.fill(row, 0);
    for (int i = 0, from = 2 * y; i < columns.length; i++, from += stride) {
      row[2 * columns[i]] = band[from];
      row[2 * columns[i] + 1] = band[from + 1];
    }
  }

  /** By columns. The image is real, so the right half follows from the left. */
  private float[][] spectrum(GrayImage image) {
    float[] pixels = Pixels.standardise(image.toArray());
    float[][] columns = new float[width][2 * height];
    float[] row = new float[2 * width];
    for (int y = 0; y < height; y++) {
      System.arraycopy(pixels, y * width, row, 0, width);
      Arrays.fill(row, width, row.length, 0);
      rowPlan.realForwardFull(row);
      for (int k = 0; 2 * k <= width; k++) {
        columns[k][2 * y] = row[2 * k];
        columns[k][2 * y + 1] = row[2 * k + 1];
      }
    }
    for (int k = 0; 2 * k <= width; k++) {
      columnPlan.complexForward(columns[k]);
    }
    for (int k = width / 2 + 1; k < width; k++) {
      for (int l = 0; l < height; l++) {
        int opposite = l == 0 ? 0 : 2 * (height - l);
        columns[k][2 * l] = columns[width - k][opposite];
        columns[k][2 * l + 1] = -columns[width - k][opposite + 1];
      }
    }
    return columns;
  }

  /** The wavelet's transform is a Gaussian around its wave. Its DC term, 3e-9, is negligible. */
  private Filter tabulate(int index) {
    int scale = index / ORIENTATIONS;
    double k = Math.PI / 2 / Math.pow(Math.sqrt(2), scale);
    double angle = index % ORIENTATIONS * Math.PI / ORIENTATIONS;
    double[] across = gaussian(width, k * Math.cos(angle), k / SIGMA);
    double[] down = gaussian(height, k * Math.sin(angle), k / SIGMA);
    int[] columns = IntStream.range(0, width).filter(column -> across[column] > 0).toArray();
    float[][] gains = new float[columns.length][2 * height];
    for (int i = 0; i < columns.length; i++) {
      for (int at = 0; at < 2 * height; at++) {
        gains[i][at] = (float) (2 * Math.PI * across[columns[i]] * down[at / 2] / (width * height));
      }
    }
    return new Filter(columns, gains);
  }

  private static double[] gaussian(int size, double centre, double deviation) {
    return IntStream.range(0, size)
        .mapToDouble(
            i -> Math.IEEEremainder(2 * Math.PI * i / size - centre, 2 * Math.PI) / deviation)
        .map(z -> Math.exp(-z * z / 2))
        .map(gain -> gain < NEGLIGIBLE ? 0 : gain)
        .toArray();
  }
}
