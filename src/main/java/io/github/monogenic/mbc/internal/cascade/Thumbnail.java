package io.github.monogenic.mbc.internal.cascade;

/**
 * The gradients of a small picture of a face. It cannot tell who somebody is, but it tells cheaply
 * whether a tracked face still looks as it did. Immutable.
 */
public final class Thumbnail {
  static final int SIDE = 14;

  /** The share of the window's side that it covers, which leaves the background out. */
  private static final double COVER = 0.8;

  private final float[] gradients;

  private Thumbnail(float[] gradients) {
    this.gradients = gradients;
  }

  static Thumbnail of(UprightView view, Window window) {
    Raster face = view.around(window, COVER * window.size() / SIDE, false);
    float[] greys = new float[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++) {
      face.copyRow(0, y, greys, y * SIDE, SIDE);
    }
    float[] gradients = new float[2 * (SIDE - 2) * (SIDE - 2)];
    int next = 0;
    for (int y = 1; y < SIDE - 1; y++) {
      for (int at = y * SIDE + 1; at < (y + 1) * SIDE - 1; at++) {
        gradients[next++] = greys[at + 1] - greys[at - 1];
        gradients[next++] = greys[at + SIDE] - greys[at - SIDE];
      }
    }
    return new Thumbnail(gradients);
  }

  /** The cosine of the two faces' gradients: 1 for the same picture, and 0 for a flat one. */
  public double similarity(Thumbnail other) {
    double norms = Math.sqrt(dot(this) * other.dot(other));
    return norms == 0 ? 0 : dot(other) / norms;
  }

  private double dot(Thumbnail other) {
    double sum = 0;
    for (int i = 0; i < gradients.length; i++) {
      sum += (double) gradients[i] * other.gradients[i];
    }
    return sum;
  }
}
