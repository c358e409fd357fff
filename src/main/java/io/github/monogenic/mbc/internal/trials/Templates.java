package io.github.monogenic.mbc.internal.trials;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Templates made at their first use and dropped after their last. Thread-safe. */
final class Templates<T> {
  private final Function<LabelledFace, Optional<T>> extract;
  private final Map<LabelledFace, Slot> slots = new HashMap<>();

  /** The uses list each face once for every time that it will be taken. */
  Templates(Stream<LabelledFace> uses, Function<LabelledFace, Optional<T>> extract) {
    this.extract = extract;
    uses.forEach(face -> slots.computeIfAbsent(face, f -> new Slot()).usesLeft++);
  }

  Optional<T> take(LabelledFace face) {
    return requireNonNull(slots.get(face)).take(face);
  }

  private final class Slot {
    private int usesLeft;
    private Optional<T> kept = Optional.empty();

    synchronized Optional<T> take(LabelledFace face) {
      Optional<T> template = kept.or(() -> extract.apply(face));
      kept = --usesLeft > 0 ? template : Optional.empty();
      return template;
    }
  }
}
