package io.github.monogenic.mbc.internal.synthetic;

import static io.github.monogenic.mbc.internal.synthetic.Portrait.around;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Random;

/** Poses the people of a seed and has their portraits drawn. Immutable and thread-safe. */
public final class Studio {
  private static final int PHOTO_WIDTH = 320;
  private static final int PHOTO_HEIGHT = 240;

  private final Noise world;

  /** The people of a seed. Another seed has other people. */
  public Studio(long seed) {
    world = new Noise(seed).child(0);
  }

  /** A face in the standard framing, give or take a little shift, zoom and tilt. */
  public GrayImage crop(int person, int shot) {
    Framing framing = Framing.STANDARD;
    Random random = poseNumbers(person, shot);
    double span = framing.eyeSpan() * framing.width();
    Pose pose =
        new Pose(
            around((framing.width() - 1) / 2.0, 0.06 * span, random),
            around(framing.eyeLevel() * framing.height() - 0.5, 0.05 * span, random),
            around(span, 0.04 * span, random),
            around(0, 0.05, random),
            framing.squeeze());
    return draw(person, shot, new Canvas(framing.width(), framing.height(), pose));
  }

  /** The same shot as a 320x240 photo of head and shoulders, in which the face is to be found. */
  public GrayImage photo(int person, int shot) {
    return draw(person, shot, new Canvas(PHOTO_WIDTH, PHOTO_HEIGHT, photoPose(person, shot)));
  }

  /** Where the eyes are in {@link #photo}. */
  public Eyes eyes(int person, int shot) {
    return photoPose(person, shot).eyes();
  }

  private Pose photoPose(int person, int shot) {
    Random random = poseNumbers(person, shot);
    return new Pose(
        around(PHOTO_WIDTH / 2.0, 50, random),
        around(100, 15, random),
        around(44, 6, random),
        around(0, 0.08, random),
        1);
  }

  private Random poseNumbers(int person, int shot) {
    return shot(person, shot).child(2).sequence();
  }

  private GrayImage draw(int person, int shot, Canvas canvas) {
    return new Portrait(canvas, world.child(person), shot(person, shot)).draw();
  }

  private Noise shot(int person, int shot) {
    if (person < 0 || shot < 0) {
      throw new IllegalArgumentException(
          "people and shots count from 0, so there is no shot " + shot + " of person " + person);
    }
    return world.child(person).child(shot);
  }
}
