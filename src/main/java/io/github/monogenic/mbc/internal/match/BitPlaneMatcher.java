package io.github.monogenic.mbc.internal.match;

import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Matcher;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Histogram intersection on planes of bits. Immutable and thread-safe. */
public final class BitPlaneMatcher implements Matcher<BitPlanes> {
  private static final int MAX_PLANES = 2;

  private final HistogramLayout layout;
  private final int cap;
  private final int planes;
  private final double mirrorWeight;
  private final int[] mirror;

  /**
   * A matcher for histograms of one layout.
   *
   * @param cap the most that a bin counts for, or 0 for no limit
   * @param mirrorWeight the score is the larger of the direct one and this times the mirror image's
   */
  public BitPlaneMatcher(HistogramLayout layout, int cap, double mirrorWeight) {
    Require.inRange("cap", cap, 0, Histograms.MAX_COUNT);
    Require.inRange("mirror-weight", mirrorWeight, 0, 1);
    this.layout = layout;
    this.cap = cap == 0 ? Histograms.MAX_COUNT : cap;
    this.planes = Math.min(this.cap, MAX_PLANES);
    this.mirrorWeight = mirrorWeight;
    this.mirror = mirrorWeight > 0 ? layout.mirror() : new int[0];
  }

  /** Counts a face's codes, up to the cap. */
  public BitPlanes count(List<CodeMap> maps) {
    return cap == 1 ? onePlane(layout.occupied(maps)) : capped(layout.count(maps));
  }

  private BitPlanes onePlane(long[] occupied) {
    return new BitPlanes(occupied, new int[0], new int[0], layout.channelStarts());
  }

  /** A face's counts, up to the cap. */
  public BitPlanes capped(Histograms face) {
    if (cap == 1) {
      return onePlane(face.occupied());
    }
    long[] bits = Arrays.copyOf(face.occupied(), words());
    IntStream.Builder excessBins = IntStream.builder();
    IntStream.Builder excess = IntStream.builder();
    for (int block = 0; block < layout.blocks().size(); block++) {
      int start = layout.blocks().get(block).start();
      int[] bins = face.bins(block);
      int[] counts = face.counts(block);
      for (int i = 0; i < bins.length; i++) {
        int bin = start + bins[i];
        int count = Math.min(counts[i], cap);
        bits[(layout.bins() + bin) / Long.SIZE] |= (count > 1 ? 1L : 0L) << bin;
        if (count > planes) {
          excessBins.add(bin);
          excess.add(count - planes);
        }
      }
    }
    return new BitPlanes(
        bits, excessBins.build().toArray(), excess.build().toArray(), layout.channelStarts());
  }

  @Override
  public double similarity(BitPlanes a, BitPlanes b) {
    return probes(a).stream().mapToDouble(probe -> probe.score(b)).max().orElseThrow();
  }

  @Override
  public Index<BitPlanes> newIndex() {
    return new BitSlicedIndex(this::probes, words());
  }

  /** The capped count in each bin. */
  @Override
  public float[] toVector(BitPlanes face) {
    float[] counts = new float[layout.bins()];
    for (int bit = 0; bit < planes * counts.length; bit++) {
      counts[bit % counts.length] += (float) (face.planes[bit / Long.SIZE] >>> bit & 1);
    }
    for (int i = 0; i < face.excess.length; i++) {
      counts[face.excessBins[i]] += face.excess[i];
    }
    return counts;
  }

  /** The number of bins. */
  public int bins() {
    return layout.bins();
  }

  /** The histograms that stored numbers describe, unless no face could have them. */
  public BitPlanes checked(long[] bits, int[] bins, int[] excess) {
    for (int i = 0; i < bins.length; i++) {
      Require.inRange("a bin", bins[i], i == 0 ? 0 : bins[i - 1] + 1, layout.bins() - 1);
      Require.inRange("a count's excess", excess[i], 1, cap - planes);
    }
    BitPlanes face = new BitPlanes(bits, bins, excess, layout.channelStarts());
    if (Arrays.stream(face.totals).anyMatch(total -> total == 0)) {
      throw new IllegalArgumentException("a histogram is empty");
    }
    return face;
  }

  long[] mirrored(BitPlanes face) {
    return IntersectionProbe.turn(face, mirror);
  }

  double mirrorWeight() {
    return mirrorWeight;
  }

  private List<IntersectionProbe> probes(BitPlanes face) {
    IntersectionProbe direct = IntersectionProbe.direct(face, layout);
    return mirrorWeight > 0
        ? List.of(direct, IntersectionProbe.mirrored(face, layout, mirror, mirrorWeight))
        : List.of(direct);
  }

  /** The length of a face's planes. */
  public int words() {
    return planes * layout.bins() / Long.SIZE;
  }
}
