package io.github.monogenic.mbc.internal.match;

import io.github.monogenic.mbc.coding.HistogramLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A face, or its mirror image, unpacked to be intersected with many others. */
final class IntersectionProbe {
  private final BitPlanes face;
  private final int[] channelStarts;
  private final double[] shares;
  private final double weight;
  private final long[] planes;
  private final char[] excess;

  private IntersectionProbe(
      BitPlanes face,
      HistogramLayout layout,
      double weight,
      long[] planes,
      IntUnaryOperator binOf) {
    this.face = face;
    this.channelStarts = layout.channelStarts();
    this.shares = IntStream.range(0, face.totals.length).mapToDouble(layout::share).toArray();
    this.weight = weight;
    this.planes = planes;
    this.excess = new char[face.excess.length == 0 ? 0 : layout.bins()];
    for (int i = 0; i < face.excess.length; i++) {
      excess[binOf.applyAsInt(face.excessBins[i])] = (char) face.excess[i];
    }
  }

  static IntersectionProbe direct(BitPlanes face, HistogramLayout layout) {
    return new IntersectionProbe(face, layout, 1, face.planes, bin -> bin);
  }

  static IntersectionProbe mirrored(
      BitPlanes face, HistogramLayout layout, int[] mirror, double weight) {
    return new IntersectionProbe(face, layout, weight, turn(face, mirror), bin -> mirror[bin]);
  }

  /** The planes of a face's mirror image, given each bin's image. */
  static long[] turn(BitPlanes face, int[] mirror) {
    long[] turned = new long[face.planes.length];
    int words = mirror.length / Long.SIZE;
    for (int plane = 0; plane < turned.length; plane += words) {
      for (int word = 0; word < words; word++) {
        for (long bits = face.planes[plane + word]; bits != 0; bits &= bits - 1) {
          int image = mirror[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
          turned[plane + (image >> 6)] |= 1L << image;
        }
      }
    }
    return turned;
  }

  /**
   * Each view's bits that not all views have, and then those that all have. A face shares two
   * fifths of its bits with its mirror image, which need counting only once.
   */
  static List<long[]> disjointBits(List<IntersectionProbe> views) {
    long[] common = views.get(0).planes.clone();
    for (IntersectionProbe view : views) {
      for (int word = 0; word < common.length; word++) {
        common[word] &= view.planes[word];
      }
    }
    List<long[]> parts = new ArrayList<>();
    for (IntersectionProbe view : views) {
      long[] own = new long[common.length];
      for (int word = 0; word < own.length; word++) {
        own[word] = view.planes[word] & ~common[word];
      }
      parts.add(own);
    }
    parts.add(common);
    return parts;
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

  int[] channelStarts() {
    return channelStarts;
  }
}
