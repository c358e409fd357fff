package io.github.monogenic.mbc.internal.support;

import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list that makes an element each time it is asked for one, and so holds none. */
public final class LazyList<T> extends AbstractList<T> {
  private final int size;
  private final IntFunction<T> element;

  public LazyList(int size, IntFunction<T> element) {
    this.size = size;
    this.element = element;
  }

  @Override
  public T get(int index) {
    return element.apply(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}
