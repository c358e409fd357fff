package io.github.monogenic.mbc.internal.cascade;

/**
 * What it takes to believe in a face of a size. The more such faces would fit in a photo, the more
 * chances its clutter has to look like one, so the bar rises with each doubling of their number, up
 * to a height that a clear face still passes.
 *
 * @param area the photo's, in pixels
 */
record Strictness(double area) {
  /** Votes that clutter does not get. A frontal face gets about 100. */
  static final double BEYOND_DOUBT = 50;

  static Strictness neededIn(Raster photo) {
    return new Strictness((double) photo.width() * photo.height());
  }

  /** The stages, of 20, that a window of the sweep must pass to be a candidate. */
  double stagesInASweep(double size) {
    return Math.min(12, 7 + doublings(size) / 2);
  }

  /** The stages that a window near the candidate must pass for it to be polled. */
  double stagesInAPrecheck(double size) {
    return stagesInASweep(size) + 8;
  }

  /** The windows that must pass every stage in two polls. Each 3 about halve clutter's chance. */
  double votes(double size) {
    return Math.max(5, Math.min(24, 3 * doublings(size)));
  }

  private double doublings(double size) {
    return Math.max(0, StrictMath.log(area / (size * size)) / StrictMath.log(2));
  }
}
