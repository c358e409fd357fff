package io.github.monogenic.mbc.internal.trials;

import static java.util.stream.Collectors.groupingBy;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.text.NaturalOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which faces, by their positions in a list, are enrolled and which are probes. */
public record Split(BitSet gallery, BitSet probes) {
  /** The faces before a position are the gallery. */
  public static Split at(int position, int size) {
    BitSet gallery = new BitSet();
    gallery.set(0, position);
    return of(gallery, size);
  }

  /** Each window of n of every person's faces in turn is the gallery. */
  public static List<Split> cyclic(List<LabelledFace> faces, int n) {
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

  /** The number of pairs of a probe and another person's enrolled face. */
  long impostorPairs(List<LabelledFace> faces) {
    Map<String, Long> own =
        select(faces, gallery).stream()
            .collect(groupingBy(LabelledFace::person, Collectors.counting()));
    int enrolled = gallery.cardinality();
    return probes.stream()
        .mapToLong(i -> enrolled - own.getOrDefault(faces.get(i).person(), 0L))
        .sum();
  }

  static List<LabelledFace> select(List<LabelledFace> faces, BitSet positions) {
    return positions.stream().mapToObj(faces::get).toList();
  }

  /** The people of some faces, in the natural order of their names. */
  static List<String> people(List<LabelledFace> faces) {
    return faces.stream().map(LabelledFace::person).distinct().sorted(new NaturalOrder()).toList();
  }

  /** Those who fall to one of so many folds when people are dealt out in turn. */
  static Set<String> dealt(List<String> people, int fold, int folds) {
    return IntStream.range(0, people.size())
        .filter(i -> i % folds == fold)
        .mapToObj(people::get)
        .collect(Collectors.toSet());
  }

  /** Of so many faces, all outside a gallery are probes. */
  static Split of(BitSet gallery, int size) {
    BitSet probes = (BitSet) gallery.clone();
    probes.flip(0, size);
    return new Split(gallery, probes);
  }
}
