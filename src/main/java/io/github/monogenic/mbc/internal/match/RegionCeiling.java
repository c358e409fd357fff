package io.github.monogenic.mbc.internal.match;

import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.internal.kernels.Bits;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The most that an intersection is believed, given how it is spread over the face. A hood or a
 * backdrop that two pictures share makes a few regions agree very well. One person's face makes all
 * of the inner regions agree fairly well, and resembles its own mirror image too.
 *
 * <p>The constants are for the preset {@code one-stage}: 12 rows and 4 columns of regions, and a
 * bit for each bin. docs/thresholds.md says where they come from.
 */
public final class RegionCeiling {
  private static final int ROWS = 12;
  private static final int COLUMNS = 4;

  // The weights add up to 1, so that the ceiling falls with the score where the light is bad.
  private static final double INNER_WEIGHT = 0.55;
  private static final double OTHER_VIEW_WEIGHT = 0.53;
  private static final double PEAK_WEIGHT = -0.08;
  private static final double ALLOWANCE = 0.022;

  private final HistogramLayout layout;
  private final BitPlaneMatcher matcher;

  public RegionCeiling(HistogramLayout layout, BitPlaneMatcher matcher) {
    this.layout = layout;
    this.matcher = matcher;
  }

  /** The ceiling for two faces, in either order. */
  public double of(BitPlanes a, BitPlanes b) {
    double[] direct = agreements(a.planes, b.planes);
    double[] mirrored = agreements(a.planes, matcher.mirrored(b));
    boolean turned = matcher.mirrorWeight() * mean(mirrored) > mean(direct);
    double[] best = turned ? mirrored : direct;
    return ALLOWANCE
        + INNER_WEIGHT * worseHalfOfInner(best)
        + OTHER_VIEW_WEIGHT * mean(turned ? direct : mirrored)
        + PEAK_WEIGHT * Arrays.stream(best).max().orElseThrow();
  }

  /** Each region's intersection, as the mean over the channels, row by row. */
  private double[] agreements(long[] a, long[] b) {
    int channels = layout.channels().size();
    double[] agreements = new double[ROWS * COLUMNS];
    for (int channel = 0; channel < channels; channel++) {
      int words = layout.channels().get(channel).bins() / Long.SIZE;
      for (int region = 0; region < agreements.length; region++) {
        int first = layout.start(channel, region / COLUMNS, region % COLUMNS) / Long.SIZE;
        agreements[region] += intersection(a, b, first, first + words) / channels;
      }
    }
    return agreements;
  }

  private static double intersection(long[] a, long[] b, int first, int end) {
    double shared = 0;
    for (int word = first; word < end; word++) {
      shared += Long.bitCount(a[word] & b[word]);
    }
    double totals = (double) Bits.count(a, first, end) * Bits.count(b, first, end);
    return shared == 0 ? 0 : shared / Math.sqrt(totals);
  }

  /** The inner regions are those that do not touch the picture's edge. */
  private static double worseHalfOfInner(double[] regions) {
    double[] inner =
        IntStream.range(COLUMNS, regions.length - COLUMNS)
            .filter(region -> region % COLUMNS != 0 && region % COLUMNS != COLUMNS - 1)
            .mapToDouble(region -> regions[region])
            .sorted()
            .toArray();
    return mean(Arrays.copyOf(inner, inner.length / 2));
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }
}
