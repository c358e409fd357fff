package io.github.monogenic.mbc.match;

import static io.github.monogenic.mbc.match.BitSlab.GROUP;

import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Whole groups of 64 faces are searched in slabs, and the few after them one by one. */
final class BitSlicedIndex extends ListIndex<BitPlanes> {
  private static final int SLAB_GROUPS = 16;
  private static final int SLAB_FACES = SLAB_GROUPS * GROUP;

  private final Function<BitPlanes, List<IntersectionProbe>> probes;
  private final List<BitSlab> slabs = new ArrayList<>();

  BitSlicedIndex(Function<BitPlanes, List<IntersectionProbe>> probes) {
    this.probes = probes;
  }

  @Override
  public void add(BitPlanes entry) {
    if ((size() + 1) % GROUP != 0) {
      super.add(entry);
      return;
    }
    // The slab comes first: if it does not fit in memory, nothing has changed.
    int group = size() / GROUP;
    int slab = group / SLAB_GROUPS;
    int within = group % SLAB_GROUPS;
    if (slab == slabs.size()) {
      slabs.add(new BitSlab(1, entry.planes.length));
    } else if (within == slabs.get(slab).groups()) {
      slabs.set(slab, slabs.get(slab).doubled());
    }
    super.add(entry);
    store(group);
  }

  @Override
  public void remove(int position) {
    super.remove(position);
    if (position < inSlabs()) {
      store(position / GROUP);
    }
    slabs.subList((inSlabs() + SLAB_FACES - 1) / SLAB_FACES, slabs.size()).clear();
  }

  @Override
  public double[] scores(BitPlanes probe, Workers workers) {
    List<IntersectionProbe> views = probes.apply(probe);
    List<int[][]> parts = slabs.isEmpty() ? List.of() : IntersectionProbe.disjointBits(views);
    List<int[][]> counts =
        workers
            .silent()
            .map(
                "Counting",
                slabs.size() * parts.size(),
                task ->
                    Arrays.stream(parts.get(task % parts.size()))
                        .map(slabs.get(task / parts.size())::count)
                        .toArray(int[][]::new));
    double[] scores = new double[size()];
    workers
        .silent()
        .run(
            "Scoring",
            (size() + SLAB_FACES - 1) / SLAB_FACES,
            slab -> {
              for (int i = slab * SLAB_FACES; i < Math.min(size(), (slab + 1) * SLAB_FACES); i++) {
                for (int view = 0; view < views.size(); view++) {
                  scores[i] = Math.max(scores[i], score(i, views, view, counts));
                }
              }
            });
    return scores;
  }

  /** A view's bits are its own part and the last part, which all views have. */
  private double score(
      int position, List<IntersectionProbe> views, int view, List<int[][]> counts) {
    if (position >= inSlabs()) {
      return views.get(view).score(get(position));
    }
    int first = position / SLAB_FACES * (views.size() + 1);
    int[][] own = counts.get(first + view);
    int[][] common = counts.get(first + views.size());
    int column = position % SLAB_FACES;
    return views
        .get(view)
        .score(get(position), channel -> own[channel][column] + common[channel][column]);
  }

  private int inSlabs() {
    return size() / GROUP * GROUP;
  }

  private void store(int group) {
    slabs
        .get(group / SLAB_GROUPS)
        .put(group % SLAB_GROUPS, entries.subList(group * GROUP, (group + 1) * GROUP));
  }
}
