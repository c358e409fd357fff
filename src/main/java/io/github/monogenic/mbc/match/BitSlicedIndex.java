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
    List<int[][]> bits =
        slabs.isEmpty() ? List.of() : views.stream().map(IntersectionProbe::setBits).toList();
    double[][] scores = new double[views.size()][size()];
    workers
        .silent()
        .run(
            "Searching",
            slabs.size() * views.size(),
            task -> {
              int view = task % views.size();
              scan(task / views.size(), views.get(view), bits.get(view), scores[view]);
            });
    for (int i = 0; i < size(); i++) {
      for (int view = 0; view < views.size(); view++) {
        double score = i < inSlabs() ? scores[view][i] : views.get(view).score(get(i));
        scores[0][i] = Math.max(scores[0][i], score);
      }
    }
    return scores[0];
  }

  private void scan(int slab, IntersectionProbe probe, int[][] bits, double[] scores) {
    int[][] shared = Arrays.stream(bits).map(slabs.get(slab)::count).toArray(int[][]::new);
    int first = slab * SLAB_FACES;
    for (int i = first; i < Math.min(inSlabs(), first + SLAB_FACES); i++) {
      int column = i - first;
      scores[i] = probe.score(get(i), channel -> shared[channel][column]);
    }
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
