package io.github.monogenic.mbc.image;

import io.github.monogenic.mbc.internal.support.Require;

/**
 * The size at which a face is rendered, and where its eyes go: level, and either side of the
 * middle. Immutable, thread-safe and free to create.
 *
 * @param width in pixels, from 1 to 4,096
 * @param height in pixels, from 1 to 4,096
 * @param eyeSpan the distance between the eyes as a share of the width, from 0.1 to 1
 * @param eyeLevel the depth of the eyes as a share of the height, from 0 to 1
 * @param squeeze source pixels per rendered pixel downward, over the same across: from 0.25 to 4,
 *     and 1 to keep the face's proportions
 */
public record Framing(int width, int height, double eyeSpan, double eyeLevel, double squeeze) {
  /** The framing that crops, boxes and faces found in photos share. */
  public static final Framing STANDARD = new Framing(112, 112, 0.44, 0.335, 1.08);

  private static final int MAX_SIDE = 4096;

  /** Refuses values out of range. */
  public Framing {
    Require.inRange("width", width, 1, MAX_SIDE);
    Require.inRange("height", height, 1, MAX_SIDE);
    Require.inRange("eye span", eyeSpan, 0.1, 1);
    Require.inRange("eye level", eyeLevel, 0, 1);
    Require.inRange("squeeze", squeeze, 0.25, 4);
  }
}
