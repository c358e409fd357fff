package io.github.monogenic.mbc.internal.search;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Whose each of some numbered references is. */
public interface Owners {
  /** The number of people. */
  int people();

  String person(int position);

  /** The positions of a person's references, in the order that they were enrolled. */
  int[] positions(String person);

  Reference reference(int position);

  /** The owners with these names, by position. Each reference has its position as its id. */
  static Owners of(List<String> names) {
    Map<String, List<Integer>> positions =
        IntStream.range(0, names.size()).boxed().collect(Collectors.groupingBy(names::get));
    return new Owners() {
      @Override
      public int people() {
        return positions.size();
      }

      @Override
      public String person(int position) {
        return names.get(position);
      }

      @Override
      public int[] positions(String person) {
        return positions.getOrDefault(person, List.of()).stream().mapToInt(i -> i).toArray();
      }

      @Override
      public Reference reference(int position) {
        return new Reference(position, null, null);
      }
    };
  }
}
