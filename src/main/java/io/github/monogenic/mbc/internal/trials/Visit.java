package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.match.Decision;
import java.util.List;

/**
 * A probe at a door.
 *
 * @param member whether its person was enrolled
 * @param recognised whether the closest person was its own
 * @param confidence the higher, the stricter the threshold that would still give a name
 * @param answer what the door said
 */
public record Visit(boolean member, boolean recognised, double confidence, Decision.Answer answer) {
  /** Whether the door gave a name, right or wrong. */
  public boolean named() {
    return answer == Decision.Answer.MATCH;
  }

  /** The confidence of members as genuine scores, and of strangers as impostors'. */
  public static Distributions distributions(List<Visit> visits) {
    return Distributions.of(
        visits.stream()
            .filter(Visit::member)
            .mapToDouble(visit -> visit.recognised ? visit.confidence : ScoredPair.NO_SCORE),
        visits.stream().filter(visit -> !visit.member).mapToDouble(Visit::confidence));
  }

  /** The visits as judged by the lowest threshold that names at most a share of the strangers. */
  static List<Visit> judgedAfterwards(List<Visit> visits, double falseAcceptRate) {
    ScoreCounts strangers = distributions(visits).impostors();
    double threshold = strangers.thresholdPassing(strangers.allowedAt(falseAcceptRate));
    return visits.stream().map(visit -> visit.judgedBy(threshold)).toList();
  }

  private Visit judgedBy(double threshold) {
    return new Visit(
        member,
        recognised,
        confidence,
        confidence >= threshold ? Decision.Answer.MATCH : Decision.Answer.NO_MATCH);
  }
}
