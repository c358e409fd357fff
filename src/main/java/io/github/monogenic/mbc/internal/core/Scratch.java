package io.github.monogenic.mbc.internal.core;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;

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
  private static final ThreadLocal<SoftReference<Map<String, float[]>>> KEPT = new ThreadLocal<>();

  /** This thread's array for the purpose, with whatever it last held. */
  float[] floats(int length) {
    SoftReference<Map<String, float[]>> reference = KEPT.get();
    Map<String, float[]> arrays = reference == null ? null : reference.get();
    if (arrays == null) {
      arrays = new HashMap<>();
      KEPT.set(new SoftReference<>(arrays));
    }
    float[] array = arrays.get(name());
    if (array == null || array.length != length) {
      array = new float[length];
      arrays.put(name(), array);
    }
    return array;
  }
}
