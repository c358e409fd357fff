package io.github.monogenic.mbc.image;

import io.github.monogenic.mbc.internal.pixels.Placement;
import io.github.monogenic.mbc.internal.pixels.Sizes;
import io.github.monogenic.mbc.internal.pixels.Warp;
import java.util.Optional;

/**
 * A face in an image: a whole crop, a box, or the surroundings of two eyes.
 *
 * <p>Immutable and thread-safe. A face given by its eyes keeps its whole image in memory; one given
 * by a box keeps a copy of that box. Rendering takes time in proportion to the pixels that the face
 * covers.
 */
public final class Face {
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
    Sizes.requireFace(box.width(), box.height());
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
    return new Face(image, uprightBox(place(eyes, Framing.STANDARD)), Optional.of(eyes));
  }

  /**
   * The face at the framing's size. A crop or a box is stretched to it, and is untouched if it has
   * that size already.
   *
   * @throws IllegalArgumentException if the face is one flat grey
   */
  public GrayImage render(Framing framing) {
    GrayImage face =
        eyes.map(both -> new GrayImage(Warp.render(image.pixels(), place(both, framing))))
            .orElseGet(() -> image.resize(framing.width(), framing.height()));
    if (face.pixels().isFlat()) {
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

  private static Placement place(Eyes eyes, Framing framing) {
    double span = framing.eyeSpan() * framing.width();
    double xu = (eyes.right().x() - eyes.left().x()) / span;
    double yu = (eyes.right().y() - eyes.left().y()) / span;
    double xv = -yu * framing.squeeze();
    double yv = xu * framing.squeeze();
    // The left eye in the rendered face. The framing measures from the edge, which is at -0.5.
    double u = (framing.width() - span) / 2 - 0.5;
    double v = framing.eyeLevel() * framing.height() - 0.5;
    double x = eyes.left().x() - xu * u - xv * v;
    double y = eyes.left().y() - yu * u - yv * v;
    return new Placement(framing.width(), framing.height(), x, xu, xv, y, yu, yv);
  }

  /** The upright box of the same centre and size as a placement. */
  private static Box uprightBox(Placement at) {
    double across = at.width() * Math.sqrt(at.xu() * at.xu() + at.yu() * at.yu());
    double down = at.height() * Math.sqrt(at.xv() * at.xv() + at.yv() * at.yv());
    double u = (at.width() - 1) / 2.0;
    double v = (at.height() - 1) / 2.0;
    return new Box(
        (int) Math.round(at.xAt(u, v) + 0.5 - across / 2),
        (int) Math.round(at.yAt(u, v) + 0.5 - down / 2),
        (int) Math.round(across),
        (int) Math.round(down));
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
