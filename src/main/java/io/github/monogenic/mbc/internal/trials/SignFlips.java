package io.github.monogenic.mbc.internal.trials;

import java.util.Arrays;

/**
 * The paired permutation test. If two methods are equally good, each lead of one over the other
 * might as well have had the opposite sign. With leads of 1 and -1 alone it is McNemar's exact
 * test.
 */
public final class SignFlips {
  private SignFlips() {}

  /** The exact chance that random signs give a total at least as far from 0 as these leads have. */
  public static double pValue(int[] leads) {
    int[] sizes = Arrays.stream(leads).map(Math::abs).filter(size -> size > 0).sorted().toArray();
    int all = Arrays.stream(sizes).sum();
    int lesserSide = (all - Math.abs(Arrays.stream(leads).sum())) / 2;
    // Element s is the chance that the sizes which got a plus sign add up to s.
    double[] chances = new double[lesserSide + 1];
    chances[0] = 1;
    for (int size : sizes) {
      for (int sum = lesserSide; sum >= 0; sum--) {
        chances[sum] = (chances[sum] + (sum >= size ? chances[sum - size] : 0)) / 2;
      }
    }
    return Math.min(1, 2 * Arrays.stream(chances).sum());
  }
}
