package io.github.monogenic.mbc.internal.decide;

import io.github.monogenic.mbc.internal.search.Hit;
import io.github.monogenic.mbc.match.Decision;
import java.util.List;

/**
 * A decision, and what it rests on.
 *
 * @param closest each finalist's best reference, best first; none for a comparison
 * @param matching how many of those match: more than one if the answer is ambiguous
 */
public record Verdict(List<Hit> closest, int matching, double threshold, Decision decision) {}
