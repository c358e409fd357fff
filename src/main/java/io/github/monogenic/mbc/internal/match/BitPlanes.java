package io.github.monogenic.mbc.internal.match;

import java.util.Arrays;

/**
 * Histograms ready for intersection. Plane k has a bit for each bin that holds more than k, so that
 * the lesser of two counts is the number of planes in which both have the bit. The few counts that
 * the planes cannot hold are listed with their excess.
 *
 * <p>Immutable and thread-safe, as long as nobody writes to the arrays, which are not copied.
 */
public final class BitPlanes {
  public final long[] planes;
  public final int[] excessBins;
  public final int[] excess;

  /** Each channel's total count. */
  final long[] totals;

  /** Where each channel's part of the list ends. */
  final int[] excessEnds;

  BitPlanes(long[] planes, int[] excessBins, int[] excess, int[] channelStarts) {
    this.planes = planes;
    this.excessBins = excessBins;
    this.excess = excess;
    int channels = channelStarts.length - 1;
    this.totals = new long[channels];
    this.excessEnds = new int[channels];
    for (int channel = 0, i = 0; channel < channels; channel++) {
      totals[channel] = shared(planes, channelStarts, channel);
      for (; i < excess.length && excessBins[i] < channelStarts[channel + 1]; i++) {
        totals[channel] += excess[i];
      }
      excessEnds[channel] = i;
    }
  }

  private BitPlanes(long[] planes, BitPlanes rest) {
    this.planes = planes;
    this.excessBins = rest.excessBins;
    this.excess = rest.excess;
    this.totals = rest.totals;
    this.excessEnds = rest.excessEnds;
  }

  /** The same face with its planes taken out, or put back. */
  BitPlanes with(long[] others) {
    return new BitPlanes(others, this);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof BitPlanes that
        && Arrays.equals(planes, that.planes)
        && Arrays.equals(excessBins, that.excessBins)
        && Arrays.equals(excess, that.excess);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(planes);
  }

  /** How many of a channel's bits are set both here and in other planes. */
  int shared(long[] others, int[] channelStarts, int channel) {
    int planeWords = channelStarts[channelStarts.length - 1] / Long.SIZE;
    int count = 0;
    for (int plane = 0; plane < planes.length; plane += planeWords) {
      int end = plane + channelStarts[channel + 1] / Long.SIZE;
      for (int word = plane + channelStarts[channel] / Long.SIZE; word < end; word++) {
        count += Long.bitCount(planes[word] & others[word]);
      }
    }
    return count;
  }
}
