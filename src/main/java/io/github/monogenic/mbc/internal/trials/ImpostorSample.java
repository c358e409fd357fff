package io.github.monogenic.mbc.internal.trials;

import java.util.SplittableRandom;

/**
 * Chooses impostor pairs at random, each by itself and the same on every run.
 *
 * @param share the chance that a pair is chosen
 */
record ImpostorSample(double share) {
  /** Whether the pair of the faces at two positions is chosen. */
  boolean takes(int probe, int reference) {
    return share >= 1 || new SplittableRandom((long) probe << 32 | reference).nextDouble() < share;
  }
}
