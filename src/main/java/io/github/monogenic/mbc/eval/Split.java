package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which faces, by their positions in a list, are enrolled and which are probes. */
record Split(BitSet gallery, BitSet probes) {
  /** The faces before a position are the gallery. */
  static Split at(int position, int size) {
    BitSet gallery = new BitSet();
    gallery.set(0, position);
    return of(gallery, size);
  }

  /** Each window of n of every person's faces in turn is the gallery. */
  static List<Split> cyclic(List<LabelledFace> faces, int n) {
    Collection<List<Integer>> people =
        IntStream.range(0, faces.size())
            .boxed()
            .collect(Collectors.groupingBy(i -> faces.get(i).person()))
            .values();
    int most = people.stream().mapToInt(List::size).max().orElse(0);
    if (n < 1) {
      throw new IllegalArgumentException("at least 1 image a person must be enrolled, not " + n);
    }
    if (n >= most) {
      throw new IllegalArgumentException(
          "enrolling "
              + n
              + " of each person's images leaves no probes: nobody has more than "
              + most);
    }
    List<Split> splits = new ArrayList<>();
    for (int first = 0; first < most; first++) {
      BitSet gallery = new BitSet();
      for (List<Integer> own : people) {
        for (int k = 0; k < n; k++) {
          gallery.set(own.get((first + k) % own.size()));
        }
      }
      splits.add(of(gallery, faces.size()));
    }
    return splits;
  }

  /** The faces on one side of any of the splits. */
  static BitSet union(List<Split> splits, Function<Split, BitSet> side) {
    BitSet all = new BitSet();
    splits.forEach(split -> all.or(side.apply(split)));
    return all;
  }

  private static Split of(BitSet gallery, int size) {
    BitSet probes = (BitSet) gallery.clone();
    probes.flip(0, size);
    return new Split(gallery, probes);
  }
}
