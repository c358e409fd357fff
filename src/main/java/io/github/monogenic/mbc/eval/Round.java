package io.github.monogenic.mbc.eval;

import java.util.List;

/**
 * What one split or fold measured.
 *
 * @param accuracy the share of right answers
 * @param cmc the share of probes whose person is among the first 1, 2, ... people; empty for pairs
 * @param rates its own scores
 * @param whole the scores that set thresholds: its own, or those of all folds together
 */
record Round(double accuracy, List<Double> cmc, ErrorRates rates, ErrorRates whole) {}
