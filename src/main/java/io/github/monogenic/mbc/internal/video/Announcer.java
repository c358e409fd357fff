package io.github.monogenic.mbc.internal.video;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** A visit's number, and what has been reported under it, so that nothing is reported twice. */
final class Announcer {
  /**
   * Frames that a visit must last to be reported without a name as it ends, if it began while
   * somebody else was just out of view. A shorter one is most likely their face, turned or blurred.
   */
  private static final int SHORTEST_AFTER_ANOTHER = 15;

  private final boolean afterAnother;
  private long number;
  private Optional<String> name = Optional.empty();

  Announcer(long number, boolean afterAnother) {
    this.number = number;
    this.afterAnother = afterAnother;
  }

  /** For a face that is probably still the named person's, but must earn the name again. */
  Announcer sequel() {
    Announcer sequel = new Announcer(number, true);
    sequel.name = name;
    return sequel;
  }

  boolean hasName() {
    return name.isPresent();
  }

  long number() {
    return number;
  }

  boolean tooBriefToRefuse(long frames) {
    return afterAnother && frames < SHORTEST_AFTER_ANOTHER;
  }

  /**
   * Whether a decision is to be reported.
   *
   * @param recent the announcers of the people who have just gone out of view
   * @param numbers gives a new number, for a sequel that turns out to be somebody else
   */
  boolean announce(Optional<String> person, List<Announcer> recent, LongSupplier numbers) {
    if (person.isEmpty() || person.equals(name)) {
      return name.isEmpty();
    }
    Optional<Announcer> same =
        recent.stream().filter(other -> other.name.equals(person)).findFirst();
    if (same.isPresent()) {
      number = same.get().number;
    } else if (name.isPresent()) {
      number = numbers.getAsLong();
    }
    name = person;
    return same.isEmpty();
  }
}
