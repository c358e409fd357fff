package io.github.monogenic.mbc.internal.match;

import io.github.monogenic.mbc.internal.support.Lists;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/** An index that keeps its entries as they come. */
public abstract class ListIndex<T> implements Index<T> {
  final List<T> entries = new ArrayList<>();

  private ListIndex() {}

  /** An index that compares one pair at a time. */
  public static <T> Index<T> pairwise(ToDoubleBiFunction<T, T> similarity) {
    return new ListIndex<>() {
      @Override
      public double[] scores(T probe, Workers workers) {
        return entries.stream().mapToDouble(e -> similarity.applyAsDouble(probe, e)).toArray();
      }
    };
  }

  /** An index that leaves the scoring to an empty index of another form of its entries. */
  public static <T, F> Index<T> searchedAs(Index<F> fast, Function<T, F> convert) {
    return new ListIndex<>() {
      @Override
      public void add(T entry) {
        fast.add(convert.apply(entry));
        super.add(entry);
      }

      @Override
      public void remove(int position) {
        fast.remove(position);
        super.remove(position);
      }

      @Override
      public double[] scores(T probe, Workers workers) {
        return fast.scores(convert.apply(probe), workers);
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
    Lists.swapRemove(entries, position);
  }
}
