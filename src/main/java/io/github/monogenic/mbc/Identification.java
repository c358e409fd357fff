package io.github.monogenic.mbc;

import io.github.monogenic.mbc.match.Decision;
import java.util.List;
import java.util.Optional;

/**
 * A search and the decision on it. An immutable value.
 *
 * @param closest the most alike people, best first, whether or not any is the probe
 * @param matching those whom the probe matches: one for a match, several if the answer is
 *     ambiguous, and otherwise none
 * @param threshold what the best score had to exceed. It depends on the probe and the gallery
 * @param decision the answer, its reason, and the chance that a stranger would score as high
 */
public record Identification(
    List<Match> closest, List<Match> matching, double threshold, Decision decision) {
  /** Copies the lists. */
  public Identification {
    closest = List.copyOf(closest);
    matching = List.copyOf(matching);
  }

  /** Who the probe is. Empty unless the answer is a match. */
  public Optional<Match> match() {
    return matching.size() == 1 ? Optional.of(matching.get(0)) : Optional.empty();
  }
}
