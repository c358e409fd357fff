package io.github.monogenic.mbc.internal.cells;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Faces in the standard framing, and things to lay over them. */
final class Drawings {
  interface Pixel {
    double at(int x, int y);
  }

  private static final SyntheticFaces FACES = new SyntheticFaces(5);
  private static final double[] GRAIN = new Random(1).doubles(56 * 56, 0, 255).toArray();

  enum Overlay implements UnaryOperator<GrayImage> {
    GRID((x, y) -> x % 12 == 0 || y % 12 == 0 ? 0.5 : 0, (x, y) -> 0),
    STRIPES((x, y) -> (x + 0.6 * y) % 9 < 3 ? 0.2 : 0, (x, y) -> 0),
    DOTS((x, y) -> x % 7 < 2 && y % 7 < 2 ? 0.4 : 0, (x, y) -> 255),
    PATCH((x, y) -> Math.abs(x - 35) < 16 && Math.abs(y - 75) < 16 ? 1 : 0, Drawings::grain),
    BACKDROP((x, y) -> Math.hypot((x - 56) / 48.0, (y - 56) / 60.0) > 1 ? 1 : 0, Drawings::grain),
    VEIL((x, y) -> 0.07, Drawings::grain);

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pixel opacity;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pixel ink;

    Overlay(Pixel opacity, Pixel ink) {
      this.opacity = opacity;
      this.ink = ink;
    }

    @Override
    public GrayImage apply(GrayImage face) {
      return draw((x, y) -> face.at(x, y) + opacity.at(x, y) * (ink.at(x, y) - face.at(x, y)));
    }
  }

  private Drawings() {}

  private static double grain(int x, int y) {
    return GRAIN[y / 2 * 56 + x / 2];
  }

  static GrayImage face(int person, int shot) {
    return Face.ofCrop(FACES.crop(person, shot)).render(Framing.STANDARD);
  }

  static GrayImage draw(Pixel pixel) {
    float[] pixels = new float[112 * 112];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) pixel.at(i % 112, i / 112);
    }
    return GrayImage.of(112, 112, pixels);
  }

  static GrayImage moved(GrayImage face, int dx, int dy) {
    return draw(
        (x, y) -> face.at(Math.max(0, Math.min(111, x - dx)), Math.max(0, Math.min(111, y - dy))));
  }

  static GrayImage mirrored(GrayImage face) {
    return draw((x, y) -> face.at(111 - x, y));
  }

  static GrayImage noisy(GrayImage face, double deviation) {
    Random random = new Random(2);
    return draw((x, y) -> face.at(x, y) + deviation * random.nextGaussian());
  }
}
