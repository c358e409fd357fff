package io.github.monogenic.mbc.video;

import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.match.Decision;
import java.util.Optional;

/**
 * The decision on a visit. An immutable value.
 *
 * @param frame the frame in which it was made, counted from 0
 * @param track the visit's number, counted from 1
 * @param box where the face was last seen
 * @param match who it is, if the answer is a match
 * @param decision the answer and its reason. Its chance is that of a stranger's whole visit
 */
public record VisitReport(
    long frame, long track, Box box, Optional<Match> match, Decision decision) {
  /** The person's name; empty for a stranger, or where no decision was possible. */
  public Optional<String> person() {
    return match.map(Match::person);
  }
}
