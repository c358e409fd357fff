package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.synthetic.Studio;
import java.util.List;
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
  private final Studio studio;

  /** The people of a seed. Another seed has other people. */
  public SyntheticFaces(long seed) {
    studio = new Studio(seed);
  }

  /** A face in the standard framing, give or take a little shift, zoom and tilt. */
  public GrayImage crop(int person, int shot) {
    return studio.crop(person, shot);
  }

  /** The same shot as a 320x240 photo of head and shoulders, in which the face is to be found. */
  public GrayImage photo(int person, int shot) {
    return studio.photo(person, shot);
  }

  /** Where the eyes are in {@link #photo}. */
  public Eyes eyes(int person, int shot) {
    return studio.eyes(person, shot);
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
