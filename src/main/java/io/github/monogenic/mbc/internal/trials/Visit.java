package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;

/**
 * A probe at a door.
 *
 * @param member whether its person was enrolled
 * @param recognised whether the closest person was its own
 * @param confidence the higher, the stricter the threshold that would still give a name
 * @param named whether the door gave a name, by a threshold of its own
 * @param tryAgain whether the door asked for a better picture
 */
public record Visit(
    LabelledFace probe,
    boolean member,
    boolean recognised,
    double confidence,
    boolean named,
    boolean tryAgain) {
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
    return visits.stream()
        .map(
            visit ->
                new Visit(
                    visit.probe,
                    visit.member,
                    visit.recognised,
                    visit.confidence,
                    visit.confidence >= threshold,
                    visit.tryAgain))
        .toList();
  }
}
