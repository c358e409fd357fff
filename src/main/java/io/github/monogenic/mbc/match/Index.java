package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.work.Workers;
import java.util.function.ObjIntConsumer;

/**
 * Numbered descriptions of faces, laid out to be scored all at once. The scores are exact: the same
 * as one comparison at a time gives.
 *
 * <p>Any number of threads may read an index, but none while another changes it.
 *
 * @param <T> what a face is described by
 */
public interface Index<T> {
  /** The number of entries. */
  int size();

  /** Adds an entry after the last. */
  void add(T entry);

  /** The entry at a position. */
  T get(int position);

  /** Visits every entry with its position, in order. It may be far quicker than getting each. */
  default void forEach(ObjIntConsumer<T> visitor) {
    for (int i = 0; i < size(); i++) {
      visitor.accept(get(i), i);
    }
  }

  /** Removes an entry, and moves the last one into its place. */
  void remove(int position);

  /** The probe's score against each entry, by position. Takes time in proportion to the size. */
  double[] scores(T probe, Workers workers);
}
