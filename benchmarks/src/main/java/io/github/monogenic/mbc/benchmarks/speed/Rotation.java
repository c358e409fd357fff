package io.github.monogenic.mbc.benchmarks.speed;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Takes many inputs in turn, so that caches do not flatter. */
final class Rotation {
  private Rotation() {}

  /** Work that takes the next input at each call, round and round. */
  static <T> Callable<?> over(List<T> inputs, Function<T, ?> work) {
    AtomicInteger next = new AtomicInteger();
    return () -> work.apply(inputs.get(next.getAndIncrement() % inputs.size()));
  }
}
