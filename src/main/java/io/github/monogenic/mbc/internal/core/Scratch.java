package io.github.monogenic.mbc.internal.core;

import java.lang.ref.SoftReference;

/** Working arrays that each thread uses again, so that filtering a face leaves little garbage. */
enum Scratch {
  PIXELS,
  CANVAS,
  SPECTRUM,
  ODD_SPECTRUM,
  FILTERED,
  F,
  FX,
  FY,
  ENERGY;

  // Only JDK types, so that a pooled thread does not keep the library's class loader alive.
  @SuppressWarnings("ImmutableEnumChecker")
  private final ThreadLocal<SoftReference<float[]>> kept = new ThreadLocal<>();

  /** This thread's array for the purpose, with whatever it last held. */
  float[] floats(int length) {
    SoftReference<float[]> reference = kept.get();
    float[] array = reference == null ? null : reference.get();
    if (array == null || array.length != length) {
      array = new float[length];
      kept.set(new SoftReference<>(array));
    }
    return array;
  }
}
