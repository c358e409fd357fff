package io.github.monogenic.mbc.bfld;

/** What BFLD makes of a face. Immutable and thread-safe, and a few kilobytes. */
public final class Projected {
  private final float[] vector;
  private final float sketchLength;

  Projected(float[] vector, float sketchLength) {
    this.vector = vector;
    this.sketchLength = sketchLength;
  }

  /** Each block's discriminants and then its sketch, scaled to their weights. */
  public float[] vector() {
    return vector.clone();
  }

  /** The root mean square of the sketches' lengths before they were scaled; 0 without sketches. */
  public float sketchLength() {
    return sketchLength;
  }
}
