package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.coding.HistogramLayout;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A face, or its mirror image, unpacked to be intersected with many others. */
final class IntersectionProbe {
  private final BitPlanes face;
  private final int[] channelStarts;
  private final double[] shares;
  private final double weight;
  private final long[] planes;
  private final int[][] setBits;
  private final char[] excess;

  private IntersectionProbe(
      BitPlanes face,
      int[] channelStarts,
      double[] shares,
      double weight,
      long[] planes,
      int[][] setBits,
      IntUnaryOperator binOf) {
    this.face = face;
    this.channelStarts = channelStarts;
    this.shares = shares;
    this.weight = weight;
    this.planes = planes;
    this.setBits = setBits;
    this.excess = new char[face.excess.length == 0 ? 0 : channelStarts[shares.length]];
    for (int i = 0; i < face.excess.length; i++) {
      excess[binOf.applyAsInt(face.excessBins[i])] = (char) face.excess[i];
    }
  }

  static IntersectionProbe of(BitPlanes face, HistogramLayout layout) {
    int channels = layout.channels().size();
    int[] starts = layout.channelStarts();
    double[] shares = IntStream.range(0, channels).mapToDouble(layout::share).toArray();
    int[][] setBits = new int[channels][];
    for (int channel = 0; channel < channels; channel++) {
      setBits[channel] = listBits(face, starts, channel);
    }
    return new IntersectionProbe(face, starts, shares, 1, face.planes, setBits, bin -> bin);
  }

  IntersectionProbe mirrored(int[] mirror, double mirrorWeight) {
    long[] turned = new long[planes.length];
    int[][] turnedBits = new int[setBits.length][];
    for (int channel = 0; channel < setBits.length; channel++) {
      int[] bits = setBits[channel].clone();
      for (int i = 0; i < bits.length; i++) {
        int plane = bits[i] < mirror.length ? 0 : mirror.length;
        bits[i] = plane + mirror[bits[i] - plane];
        turned[bits[i] >> 6] |= 1L << bits[i];
      }
      turnedBits[channel] = bits;
    }
    return new IntersectionProbe(
        face, channelStarts, shares, mirrorWeight, turned, turnedBits, bin -> mirror[bin]);
  }

  /** For each channel, the positions of its bits in the planes. */
  int[][] setBits() {
    return setBits;
  }

  double score(BitPlanes known) {
    return score(known, channel -> known.shared(planes, channelStarts, channel));
  }

  /** The score, given how many bits of each channel the two faces share. */
  double score(BitPlanes known, IntUnaryOperator sharedBits) {
    double sum = 0;
    for (int channel = 0, i = 0; channel < shares.length; channel++) {
      long shared = sharedBits.applyAsInt(channel);
      for (; i < known.excessEnds[channel] && excess.length > 0; i++) {
        shared += Math.min(excess[known.excessBins[i]], known.excess[i]);
      }
      double totals = (double) face.totals[channel] * (double) known.totals[channel];
      sum += shares[channel] * (double) shared / Math.sqrt(totals);
    }
    // Rounded, so that equal faces get exactly 1 whatever the shares.
    return (float) (weight * sum);
  }

  private static int[] listBits(BitPlanes face, int[] starts, int channel) {
    int[] bits = new int[face.shared(face.planes, starts, channel)];
    int next = 0;
    for (int plane = 0; next < bits.length; plane += starts[starts.length - 1]) {
      for (int at = plane + starts[channel]; at < plane + starts[channel + 1]; at += Long.SIZE) {
        for (long word = face.planes[at / Long.SIZE]; word != 0; word &= word - 1) {
          bits[next++] = at + Long.numberOfTrailingZeros(word);
        }
      }
    }
    return bits;
  }
}
