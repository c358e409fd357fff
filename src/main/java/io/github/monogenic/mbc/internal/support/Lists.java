package io.github.monogenic.mbc.internal.support;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What parallel lists of an index have to do alike. */
public final class Lists {
  private Lists() {}

  /** Removes an element in constant time, by moving the last one into its place. */
  public static <T extends @Nullable Object> void swapRemove(List<T> list, int position) {
    int last = list.size() - 1;
    list.set(position, list.get(last));
    list.remove(last);
  }
}
