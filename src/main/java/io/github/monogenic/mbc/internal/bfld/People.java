package io.github.monogenic.mbc.internal.bfld;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who each training image shows, as the matrix Y of indicators over the root of the count. */
final class People {
  private final int[] personOf;
  private final int[] images;

  People(List<String> names) {
    Map<String, Integer> numbers = new HashMap<>();
    names.forEach(name -> numbers.putIfAbsent(name, numbers.size()));
    personOf = names.stream().mapToInt(name -> numbers.getOrDefault(name, 0)).toArray();
    images = new int[numbers.size()];
    for (int person : personOf) {
      images[person]++;
    }
  }

  int count() {
    return images.length;
  }

  int images() {
    return personOf.length;
  }

  /** The one column of Y that is not 0 in an image's row. */
  int of(int image) {
    return personOf[image];
  }

  /** Its value. */
  double indicator(int image) {
    return 1 / Math.sqrt(images[personOf[image]]);
  }
}
