package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.match.BitPlaneMatcher;
import io.github.monogenic.mbc.internal.match.ListIndex;
import java.util.List;

/**
 * Histogram intersection (Eq. 22) over the geometric mean of the two totals, fused over the
 * channels by their weights (Eq. 25).
 *
 * <p>Immutable and thread-safe. Nearly all of one comparison's time goes into preparing the two
 * faces, so for many, use an index.
 */
public final class IntersectionMatcher implements Matcher<Histograms> {
  private final HistogramLayout layout;
  private final BitPlaneMatcher planes;

  /**
   * A matcher for histograms of one layout.
   *
   * @param cap the most that a bin counts for, or 0 for no limit
   * @param mirrorWeight the score is the larger of the direct one and this times the mirror image's
   */
  public IntersectionMatcher(HistogramLayout layout, int cap, double mirrorWeight) {
    this.layout = layout;
    this.planes = new BitPlaneMatcher(layout, cap, mirrorWeight);
  }

  /** Counts a face's codes. */
  public Histograms count(List<CodeMap> maps) {
    return layout.count(maps);
  }

  @Override
  public double similarity(Histograms a, Histograms b) {
    return planes.similarity(planes.capped(a), planes.capped(b));
  }

  @Override
  public Index<Histograms> newIndex() {
    return ListIndex.searchedAs(planes.newIndex(), planes::capped);
  }

  /** The capped count in each bin. */
  @Override
  public float[] toVector(Histograms face) {
    return planes.toVector(planes.capped(face));
  }
}
