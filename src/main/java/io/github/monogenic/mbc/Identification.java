package io.github.monogenic.mbc;

import java.util.List;
import java.util.Optional;

/**
 * A search and the decision on it. An immutable value.
 *
 * @param closest the most alike people, best first, whether or not any is the probe
 * @param threshold what the best score had to exceed. It depends on the probe and the gallery
 */
public record Identification(List<Match> closest, double threshold) {
  /** Copies the list. */
  public Identification {
    closest = List.copyOf(closest);
  }

  /** Who the probe is, or nobody for a stranger. */
  public Optional<Match> match() {
    return closest.stream().findFirst().filter(best -> best.score() > threshold);
  }
}
