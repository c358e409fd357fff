package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.search.Roster;
import java.io.IOException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A roster that threads share. Changes and saves take turns, and a change shuts searches out only
 * for the moment in which it writes: not while it checks a face, nor while it waits for a save.
 */
final class SharedRoster {
  private final Roster roster;
  private final Lock turn = new ReentrantLock();
  private final ReadWriteLock access = new ReentrantReadWriteLock();

  /** Long work on a roster that stands still. */
  @FunctionalInterface
  interface Save {
    void run(Roster roster) throws IOException;
  }

  SharedRoster(Roster roster) {
    this.roster = roster;
  }

  <T> T read(Function<Roster, T> query) {
    return holding(access.readLock(), query);
  }

  /** Runs a check, which may throw, and then a change, with no other change between them. */
  <T> T change(Consumer<Roster> check, Function<Roster, T> change) {
    return holding(
        turn,
        unchanged -> {
          check.accept(unchanged);
          return holding(access.writeLock(), change);
        });
  }

  <T> T change(Function<Roster, T> change) {
    return change(unchecked -> {}, change);
  }

  void whileUnchanged(Save save) throws IOException {
    turn.lock();
    try {
      save.run(roster);
    } finally {
      turn.unlock();
    }
  }

  private <T> T holding(Lock lock, Function<Roster, T> action) {
    lock.lock();
    try {
      return action.apply(roster);
    } finally {
      lock.unlock();
    }
  }
}
