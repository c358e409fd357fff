package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.Optional;

/** A gallery of one method's templates, which names a probe or does not. */
interface Door<T> {
  /**
   * What a door made of a probe.
   *
   * @param closest the most alike person; empty if there is none, or two tie
   * @param confidence the higher, the stricter the threshold that would still name them
   * @param answer the door's own; no match, if it has no threshold
   */
  record Reply(Optional<String> closest, double confidence, Decision.Answer answer) {
    static final Reply NOBODY =
        new Reply(Optional.empty(), ScoredPair.NO_SCORE, Decision.Answer.NO_MATCH);
  }

  /** Enrols a reference whatever its faults, and tells whether it was fit to be one. */
  boolean enroll(String person, T reference);

  /** Asks who a probe is. Thread-safe once all are enrolled. */
  Reply ask(T probe);

  /** Whether a recogniser has a threshold of its own. */
  static boolean decides(Recognizer<?> recognizer) {
    return recognizer instanceof Mbc mbc && mbc.hasThreshold();
  }

  /** An empty door, which decides at a rate if the recogniser can. */
  @SuppressWarnings("unchecked") // An Mbc's T is Template.
  static <T> Door<T> of(Recognizer<T> recognizer, double falseAcceptRate) {
    return decides(recognizer)
        ? (Door<T>) new GalleryDoor((Mbc) recognizer, falseAcceptRate)
        : new ScoreDoor<>(recognizer);
  }
}
