package io.github.monogenic.mbc.internal.video;

import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.match.Decision.Answer;
import io.github.monogenic.mbc.match.Decision.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The searches of the gallery that one visit gets, and the decision on them all.
 *
 * <p>Each look is one more chance for a stranger, so a visit shares its rate among its first eight
 * by Simes' rule: somebody is named once k looks match them, each with a chance below k/n of the
 * rate. One clear look is enough, and so are several fair ones that agree.
 *
 * <p>Somebody who spent those on poor views must still be able to get in, so there are late looks.
 * Each stands alone, and the j-th has a tenth of the rate over j.
 */
final class Looks {
  private static final int EARLY = 8;

  private static final int LATE_FACTOR = 10;

  /**
   * The rule's n. Looks at one face are much alike, and eight of them pass a stranger about as
   * often as four independent ones would.
   */
  private static final int INDEPENDENT = 4;

  /** Looks that a near miss may use up. The rest are kept for when the view changes. */
  private static final int MOST_IN_A_ROW = 6;

  /** A look is a near miss if its chance is below so many times the rate. */
  private static final int NEAR = 5;

  final double rate;
  private final List<Identification> looks = new ArrayList<>();
  private long lateLooks;
  private @Nullable Identification latestLate;

  /** The decision on a visit, and the person if it is a match. */
  record Verdict(Optional<Match> match, Decision decision) {}

  Looks(double rate) {
    this.rate = rate;
  }

  /** The early looks so far. */
  int count() {
    return looks.size();
  }

  /** Whether any further look is a late one. */
  boolean spent() {
    return looks.size() == EARLY;
  }

  /** Adds a search that was decided at the whole rate. */
  void add(Identification look) {
    if (spent()) {
      lateLooks++;
      latestLate = look;
    } else {
      looks.add(look);
    }
  }

  /** Whether the latest look matched or nearly did, so that more like it may name somebody. */
  boolean promising() {
    if (looks.isEmpty() || looks.size() >= MOST_IN_A_ROW) {
      return false;
    }
    Decision last = latest().decision();
    return last.answer() == Answer.MATCH
        || (last.answer() == Answer.NO_MATCH && last.chance() < NEAR * rate);
  }

  /** The decision so far. There must have been a look. */
  Verdict verdict() {
    Optional<String> person = person(latest());
    if (person.isPresent()) {
      double chance =
          lateLooks > 0
              ? latest().decision().chance() * LATE_FACTOR * (double) lateLooks
              : simes(looks.stream().filter(look -> person(look).equals(person)));
      if (chance < rate) {
        return new Verdict(
            latest().match(), new Decision(Reason.ABOVE_THRESHOLD, chance, Set.of()));
      }
    }
    Decision telling =
        looks.stream()
            .map(Identification::decision)
            .min(Comparator.comparingInt(Looks::precedence))
            .orElseThrow();
    Reason reason = telling.answer() == Answer.MATCH ? Reason.BELOW_THRESHOLD : telling.reason();
    return new Verdict(
        Optional.empty(), new Decision(reason, simes(looks.stream()), telling.defects()));
  }

  private Identification latest() {
    return latestLate != null ? latestLate : looks.get(looks.size() - 1);
  }

  /** The lowest rate at which Simes' rule would accept these looks. */
  private static double simes(Stream<Identification> looks) {
    double[] chances = looks.mapToDouble(look -> look.decision().chance()).sorted().toArray();
    double least = 1;
    for (int k = 1; k <= chances.length; k++) {
      least = Math.min(least, chances[k - 1] * Math.max(1, (double) INDEPENDENT / k));
    }
    return least;
  }

  /** Which look explains a refusal: one that could be judged goes before one that could not. */
  private static int precedence(Decision decision) {
    return switch (decision.answer()) {
      case AMBIGUOUS -> 0;
      case NO_MATCH -> 1;
      case TRY_AGAIN -> 2;
      case MATCH -> 3;
    };
  }

  private static Optional<String> person(Identification look) {
    return look.match().map(Match::person);
  }
}
