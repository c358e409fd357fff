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
  private final GrayImage image;
  private final Box box;
  private final Optional<Eyes> eyes;

  private Face(GrayImage image, Box box, Optional<Eyes> eyes) {
    this.image = image;
    this.box = box;
    this.eyes = eyes;
  }

  /** An image that shows a face and nothing else. */
  public static Face ofCrop(GrayImage image) {
    return ofBox(image, image.bounds());
  }

  /**
   * The face that fills a box.
   *
   * @throws IllegalArgumentException if any of the box is outside the image
   */
  public static Face ofBox(GrayImage image, Box box) {
    return new Face(image.crop(box), box, Optional.empty());
  }

  /** The face around two eyes, turned upright. */
  public static Face ofEyes(GrayImage image, Eyes eyes) {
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
}
