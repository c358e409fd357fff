package io.github.monogenic.mbc.work;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** Runs steps in parallel and hands on their results in order, without keeping them all. */
final class InOrder<T> {
  private final ObjIntConsumer<T> sink;
  private final Map<Integer, T> early = new HashMap<>();
  private int next;

  private InOrder(ObjIntConsumer<T> sink) {
    this.sink = sink;
  }

  /** The sink gets each result and its step's number, one call at a time. */
  static <T> void run(
      Workers workers, String task, int count, IntFunction<T> step, ObjIntConsumer<T> sink) {
    InOrder<T> queue = new InOrder<>(sink);
    workers.map(task, count, i -> queue.offer(i, step.apply(i)));
  }

  private synchronized boolean offer(int step, T result) {
    early.put(step, result);
    for (T due = early.remove(next); due != null; due = early.remove(next)) {
      sink.accept(due, next);
      next++;
    }
    return true;
  }
}
