package io.github.monogenic.mbc.internal.synthetic;

import java.util.Random;

/**
 * Random numbers that are looked up by position, and are the same on every JVM.
 *
 * @param seed tells one field of numbers from another
 */
record Noise(long seed) {
  /** Another field, unrelated to this one and to those of other keys. */
  Noise child(long key) {
    return new Noise(mix(key));
  }

  /** A sequence of numbers. Unlike newer generators, {@link Random}'s algorithm is specified. */
  Random sequence() {
    return new Random(seed);
  }

  /** White noise, uniform from -1 to 1. */
  float at(int x, int y) {
    return (mix((long) y << 32 ^ x) >> 40) * 0x1p-23f;
  }

  /** Noise from -1 to 1 that varies smoothly, over about one unit. */
  float smooth(float x, float y) {
    int column = (int) Math.floor(x);
    int row = (int) Math.floor(y);
    float across = ease(x - column);
    float above = blend(at(column, row), at(column + 1, row), across);
    float below = blend(at(column, row + 1), at(column + 1, row + 1), across);
    return blend(above, below, ease(y - row));
  }

  /** An S-shaped step from 0 at 0 to 1 at 1. */
  static float ease(float t) {
    return t * t * (3 - 2 * t);
  }

  static float blend(float from, float to, float share) {
    return from + (to - from) * share;
  }

  /** SplitMix64's output function (Steele, Lea and Flood 2014), with Stafford's constants. */
  private long mix(long key) {
    long z = seed + (key + 1) * 0x9e3779b97f4a7c15L;
    z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return z ^ z >>> 31;
  }
}
