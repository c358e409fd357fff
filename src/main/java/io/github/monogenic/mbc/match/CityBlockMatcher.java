package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.internal.support.Require;

/**
 * Ranks by the sum of absolute differences d (Eq. 10 of the Monogenic PCA paper), and scores 1 - d
 * squared. Near strangers are too common for a threshold on d itself, and the square evens out that
 * tail. An immutable value; a comparison is one pass over two short vectors.
 *
 * @param length the length of the vectors
 */
public record CityBlockMatcher(int length) implements Matcher<float[]> {
  @Override
  public double similarity(float[] a, float[] b) {
    Require.inRange("the length of a vector", a.length, length, length);
    Require.inRange("the length of a vector", b.length, length, length);
    double distance = 0;
    for (int i = 0; i < length; i++) {
      distance += Math.abs(a[i] - b[i]);
    }
    return 1 - distance * distance;
  }

  @Override
  public float[] toVector(float[] features) {
    return features.clone();
  }
}
