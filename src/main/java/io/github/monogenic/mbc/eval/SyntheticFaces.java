package io.github.monogenic.mbc.eval;

import static io.github.monogenic.mbc.eval.SyntheticPortrait.around;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Drawn faces of any number of people, for tests, demonstrations and benchmarks. People differ in
 * the shape of their features and in their skin; a person's shots differ in light, pose, expression
 * and noise. Accuracy on these faces says nothing about accuracy on real ones.
 *
 * <p>A seed gives the same pixels on every JVM. Immutable and thread-safe. Each call draws anew: a
 * crop takes about a millisecond, and a photo a few.
 */
public final class SyntheticFaces {
  private static final int PHOTO_WIDTH = 320;
  private static final int PHOTO_HEIGHT = 240;

  private final SyntheticNoise world;

  /** The people of a seed. Another seed has other people. */
  public SyntheticFaces(long seed) {
    world = new SyntheticNoise(seed).child(0);
  }

  /** A face in the standard framing, give or take a little shift, zoom and tilt. */
  public GrayImage crop(int person, int shot) {
    Framing framing = Framing.STANDARD;
    Random random = aim(person, shot);
    double span = framing.eyeSpan() * framing.width();
    SyntheticPose pose =
        new SyntheticPose(
            around((framing.width() - 1) / 2.0, 0.06 * span, random),
            around(framing.eyeLevel() * framing.height() - 0.5, 0.05 * span, random),
            around(span, 0.04 * span, random),
            around(0, 0.05, random),
            framing.squeeze());
    return draw(person, shot, new SyntheticCanvas(framing.width(), framing.height(), pose));
  }

  /** The same shot as a 320x240 photo of head and shoulders, in which the face is to be found. */
  public GrayImage photo(int person, int shot) {
    return draw(
        person, shot, new SyntheticCanvas(PHOTO_WIDTH, PHOTO_HEIGHT, photoPose(person, shot)));
  }

  /** Where the eyes are in {@link #photo}. */
  public Eyes eyes(int person, int shot) {
    return photoPose(person, shot).eyes();
  }

  /**
   * The first shots of the first people, person by person, named {@code person-0} and so on. Each
   * face is drawn when it is asked for, so a long list takes little memory.
   */
  public List<LabelledFace> crops(int people, int shots) {
    if (people < 0 || shots < 0 || (long) people * shots > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "cannot list " + shots + " shots of " + people + " people");
    }
    return IntStream.range(0, people * shots)
        .<LabelledFace>mapToObj(i -> new Crop(this, i / shots, i % shots))
        .toList();
  }

  private SyntheticPose photoPose(int person, int shot) {
    Random random = aim(person, shot);
    return new SyntheticPose(
        around(PHOTO_WIDTH / 2.0, 50, random),
        around(100, 15, random),
        around(44, 6, random),
        around(0, 0.08, random),
        1);
  }

  private Random aim(int person, int shot) {
    return shot(person, shot).child(2).sequence();
  }

  private GrayImage draw(int person, int shot, SyntheticCanvas canvas) {
    return new SyntheticPortrait(canvas, world.child(person), shot(person, shot)).draw();
  }

  private SyntheticNoise shot(int person, int shot) {
    if (person < 0 || shot < 0) {
      throw new IllegalArgumentException(
          "people and shots count from 0, so there is no shot " + shot + " of person " + person);
    }
    return world.child(person).child(shot);
  }

  private record Crop(SyntheticFaces faces, int number, int shot) implements LabelledFace {
    @Override
    public String person() {
      return "person-" + number;
    }

    @Override
    public Face face() {
      return Face.ofCrop(faces.crop(number, shot));
    }
  }
}
