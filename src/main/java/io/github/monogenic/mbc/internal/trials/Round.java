package io.github.monogenic.mbc.internal.trials;

import java.util.List;

/**
 * What one split or fold measured.
 *
 * @param accuracy the share of right answers
 * @param cmc the share of probes whose person is among the first 1, 2, ... people; empty for pairs
 * @param own its own scores
 * @param pooled the scores that set thresholds: its own, or for pairs those of all folds together
 */
public record Round(double accuracy, List<Double> cmc, Distributions own, Distributions pooled) {}
