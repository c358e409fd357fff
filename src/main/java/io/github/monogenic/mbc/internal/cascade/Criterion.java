package io.github.monogenic.mbc.internal.cascade;

/**
 * What a window must do to pass a cascade. A stage's margin is what its votes exceed its threshold
 * by. A face's margins are wide and clutter's narrow, so a bound on their running total, as in a
 * soft cascade, rejects clutter many stages sooner than the thresholds alone do.
 *
 * @param stages how many stages it must pass
 * @param meanMargin the least mean margin of the stages so far, after each of them
 */
record Criterion(int stages, float meanMargin) {
  /** The first stage has three trees, so its margin is coarse and is held to less. */
  private static final float FIRST_STAGE = 0.8f;

  /** The least total margin after a stage, counted from 0. */
  float leastMargin(int stage) {
    return meanMargin * (stage + FIRST_STAGE);
  }
}
