package io.github.monogenic.mbc.core;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.core.Padding;
import io.github.monogenic.mbc.internal.core.Transform;
import io.github.monogenic.mbc.internal.support.Require;

/**
 * What is done to a face before it is filtered. An immutable value; applying it is one pass over
 * the pixels.
 *
 * @param squareRoot whether to take the square root of the grey values, which lifts shadows
 * @param padding how many pixels to mirror outward on each side, 0 to 64, so that the periodic
 *     transform does not wrap a lit cheek onto a dark one
 */
public record Preprocessing(boolean squareRoot, int padding) {
  /** Checks the range. */
  public Preprocessing {
    Require.inRange("padding", padding, 0, 64);
  }

  /** The face as it is filtered: larger by the padding on each side. */
  public GrayImage apply(GrayImage face) {
    return GrayImage.of(
        face.width() + 2 * padding, face.height() + 2 * padding, Padding.apply(this, face));
  }

  /**
   * A filter for what {@link #apply} makes of faces of this size. Where there is padding, it
   * mirrors a little further, to the next size that transforms quickly.
   */
  public MonogenicFilter filter(FilterBank bank, int width, int height) {
    return new MonogenicFilter(Transform.after(this, bank, width, height));
  }
}
