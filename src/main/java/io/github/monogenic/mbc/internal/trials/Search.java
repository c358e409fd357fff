package io.github.monogenic.mbc.internal.trials;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where a gallery's search put a probe's own person.
 *
 * @param peopleBefore how many people came before them; empty if a face was missing
 * @param miss who was chosen in their place
 */
record Search(OptionalInt peopleBefore, Optional<Miss> miss) {
  static final Search NO_FACE = new Search(OptionalInt.empty(), Optional.empty());

  boolean right() {
    return peopleBefore.equals(OptionalInt.of(0));
  }
}
