package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** An index that keeps its entries as they come. */
abstract class ListIndex<T> implements Index<T> {
  final List<T> entries = new ArrayList<>();

  /** An index that compares one pair at a time. */
  static <T> Index<T> pairwise(ToDoubleBiFunction<T, T> similarity) {
    return new ListIndex<>() {
      @Override
      public double[] scores(T probe, Workers workers) {
        return entries.stream().mapToDouble(e -> similarity.applyAsDouble(probe, e)).toArray();
      }
    };
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public void add(T entry) {
    entries.add(entry);
  }

  @Override
  public T get(int position) {
    return entries.get(position);
  }

  @Override
  public void remove(int position) {
    int last = entries.size() - 1;
    entries.set(position, entries.get(last));
    entries.remove(last);
  }
}
