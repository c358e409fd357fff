package io.github.monogenic.mbc.work;

/**
 * Hears how far a piece of long work has come.
 *
 * <p>Calls for one task come from any of its threads, but one at a time and in order. They hold up
 * the work, so keep them short.
 */
@FunctionalInterface
public interface Progress {
  /** Reports that {@code done} of a task's {@code total} steps are finished, from 0 on. */
  void advanced(String task, int done, int total);
}
