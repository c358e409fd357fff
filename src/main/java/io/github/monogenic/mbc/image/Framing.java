package io.github.monogenic.mbc.image;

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
  public static final Framing STANDARD = new Framing(112, 112, 0.46, 0.35, 1.08);

  private static final int MAX_SIDE = 4096;

  /** Refuses values out of range. */
  public Framing {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "a face's sides must be from 1 to " + MAX_SIDE + " pixels, not " + width + "x" + height);
    }
    requireWithin("eye span", eyeSpan, 0.1, 1);
    requireWithin("eye level", eyeLevel, 0, 1);
    requireWithin("squeeze", squeeze, 0.25, 4);
  }

  private static void requireWithin(String name, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException(
          "the " + name + " must be from " + least + " to " + most + ", not " + value);
    }
  }
}
