package io.github.monogenic.mbc.internal.match;

import static io.github.monogenic.mbc.internal.match.BitSlab.GROUP;

import io.github.monogenic.mbc.internal.support.Lists;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Whole groups of 64 faces lie transposed in slabs, and the few after them are searched one by one.
 * A face's planes are held once: in a slab, or in its entry.
 */
final class BitSlicedIndex implements Index<BitPlanes> {
  private static final int SLAB_GROUPS = 16;
  private static final int SLAB_FACES = SLAB_GROUPS * GROUP;
  private static final long[] IN_A_SLAB = {};

  private final Function<BitPlanes, List<IntersectionProbe>> probes;
  private final int planeWords;
  private final List<BitSlab> slabs = new ArrayList<>();
  private final List<BitPlanes> entries = new ArrayList<>();

  BitSlicedIndex(Function<BitPlanes, List<IntersectionProbe>> probes, int planeWords) {
    this.probes = probes;
    this.planeWords = planeWords;
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public void add(BitPlanes entry) {
    if ((size() + 1) % GROUP != 0) {
      entries.add(entry);
      return;
    }
    // The slab comes first: if it does not fit in memory, nothing has changed.
    int group = size() / GROUP;
    int slab = group / SLAB_GROUPS;
    int within = group % SLAB_GROUPS;
    if (slab == slabs.size()) {
      slabs.add(new BitSlab(1, planeWords));
    } else if (within == slabs.get(slab).groups()) {
      slabs.set(slab, slabs.get(slab).doubled());
    }
    List<BitPlanes> faces = new ArrayList<>(entries.subList(group * GROUP, size()));
    faces.add(entry);
    slabs.get(slab).put(within, faces);
    entries.add(entry);
    entries.subList(group * GROUP, size()).replaceAll(face -> face.with(IN_A_SLAB));
  }

  @Override
  public BitPlanes get(int position) {
    BitPlanes entry = entries.get(position);
    return position < inSlabs()
        ? entry.with(slabs.get(position / SLAB_FACES).column(position % SLAB_FACES))
        : entry;
  }

  @Override
  public void forEach(ObjIntConsumer<BitPlanes> visitor) {
    for (int first = 0; first < size(); first += GROUP) {
      List<BitPlanes> faces = first < inSlabs() ? groupFrom(first) : entries.subList(first, size());
      for (int i = 0; i < faces.size(); i++) {
        visitor.accept(faces.get(i), first + i);
      }
    }
  }

  @Override
  public void remove(int position) {
    Objects.checkIndex(position, size());
    if (size() == inSlabs()) {
      Collections.copy(entries.subList(size() - GROUP, size()), groupFrom(size() - GROUP));
    }
    Lists.swapRemove(entries, position);
    if (position < inSlabs()) {
      slabs
          .get(position / SLAB_FACES)
          .setColumn(position % SLAB_FACES, entries.get(position).planes);
      entries.set(position, entries.get(position).with(IN_A_SLAB));
    }
    slabs.subList((inSlabs() + SLAB_FACES - 1) / SLAB_FACES, slabs.size()).clear();
  }

  @Override
  public double[] scores(BitPlanes probe, Workers workers) {
    List<IntersectionProbe> views = probes.apply(probe);
    List<long[]> parts = slabs.isEmpty() ? List.of() : IntersectionProbe.disjointBits(views);
    List<int[][]> counts =
        workers
            .silent()
            .map(
                "Counting",
                slabs.size() * parts.size(),
                task ->
                    slabs
                        .get(task / parts.size())
                        .count(parts.get(task % parts.size()), views.get(0).channelStarts()));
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
      return views.get(view).score(entries.get(position));
    }
    int first = position / SLAB_FACES * (views.size() + 1);
    int[][] own = counts.get(first + view);
    int[][] common = counts.get(first + views.size());
    int column = position % SLAB_FACES;
    return views
        .get(view)
        .score(entries.get(position), channel -> own[channel][column] + common[channel][column]);
  }

  private int inSlabs() {
    return size() / GROUP * GROUP;
  }

  private List<BitPlanes> groupFrom(int first) {
    long[][] planes = slabs.get(first / SLAB_FACES).group(first % SLAB_FACES / GROUP);
    return IntStream.range(0, GROUP).mapToObj(i -> entries.get(first + i).with(planes[i])).toList();
  }
}
