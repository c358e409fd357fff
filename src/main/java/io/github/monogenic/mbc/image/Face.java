package io.github.monogenic.mbc.image;

import java.util.Optional;

/**
 * A face in an image: a whole crop, a box, or the surroundings of two eyes.
 *
 * <p>Immutable and thread-safe. A face given by its eyes keeps its whole image in memory; one given
 * by a box keeps a copy of that box. Rendering takes time in proportion to the pixels that the face
 * covers.
 */
public final class Face {
  private static final int MIN_SIDE = 8;
  private static final int MIN_EYE_DISTANCE = 4;

  private final GrayImage image;
  private final Box box;
  private final Optional<Eyes> eyes;

  private Face(GrayImage image, Box box, Optional<Eyes> eyes) {
    this.image = image;
    this.box = box;
    this.eyes = eyes;
  }

  /**
   * An image that shows a face and nothing else.
   *
   * @throws IllegalArgumentException if it is under 8 pixels a side
   */
  public static Face ofCrop(GrayImage image) {
    return ofBox(image, new Box(0, 0, image.width(), image.height()));
  }

  /**
   * The face that fills a box.
   *
   * @throws IllegalArgumentException if any of the box is outside the image, or it is under 8
   *     pixels a side
   */
  public static Face ofBox(GrayImage image, Box box) {
    requireRoom(box.width(), box.height());
    return new Face(image.crop(box), box, Optional.empty());
  }

  /**
   * The face around two eyes, turned upright. Where it leaves the image, the image's edge repeats.
   *
   * @throws IllegalArgumentException if an eye is outside the image, or the eyes are under 4 pixels
   *     apart or tilted by more than 45 degrees
   */
  public static Face ofEyes(GrayImage image, Eyes eyes) {
    if (!contains(image, eyes.left()) || !contains(image, eyes.right())) {
      throw implausible(eyes, "are not both inside the " + image);
    }
    if (eyes.distance() < MIN_EYE_DISTANCE) {
      throw implausible(
          eyes, "are under " + MIN_EYE_DISTANCE + " pixels apart; give them in pixels");
    }
    if (Math.abs(eyes.right().y() - eyes.left().y()) > eyes.right().x() - eyes.left().x()) {
      throw implausible(eyes, "are tilted by more than 45 degrees; are x and y swapped?");
    }
    return new Face(image, Placement.of(eyes, Framing.STANDARD).box(), Optional.of(eyes));
  }

  /**
   * The face at the framing's size. A crop or a box is stretched to it, and is untouched if it has
   * that size already.
   *
   * @throws IllegalArgumentException if the face is one flat grey
   */
  public GrayImage render(Framing framing) {
    GrayImage face =
        eyes.map(both -> Warp.render(image, Placement.of(both, framing)))
            .orElseGet(() -> image.resize(framing.width(), framing.height()));
    if (face.isFlat()) {
      throw new IllegalArgumentException("the face at " + box + " is flat: all of it is one grey");
    }
    return face;
  }

  /**
   * Where the face lies in its image. Around eyes, this is the standard framing before it is
   * turned, and may reach past the image's edges.
   */
  public Box box() {
    return box;
  }

  /** The eyes, if the face was given by them. */
  public Optional<Eyes> eyes() {
    return eyes;
  }

  static void requireRoom(int width, int height) {
    if (Math.min(width, height) < MIN_SIDE) {
      throw new IllegalArgumentException(
          "too small: a face needs " + MIN_SIDE + " pixels a side, not " + width + "x" + height);
    }
  }

  private static boolean contains(GrayImage image, Point point) {
    return Math.min(point.x(), point.y()) >= -0.5
        && point.x() <= image.width() - 0.5
        && point.y() <= image.height() - 0.5;
  }

  private static IllegalArgumentException implausible(Eyes eyes, String cause) {
    return new IllegalArgumentException("the eyes at " + eyes + " " + cause);
  }
}
