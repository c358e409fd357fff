package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A recogniser that can be worked by hand: a face is a place on a line, and near is alike. */
final class Ruler implements Recognizer<Integer> {
  private static final GrayImage STRIP = GrayImage.of(1000, 16, stripes());

  final AtomicInteger extractions = new AtomicInteger();
  final AtomicInteger comparisons = new AtomicInteger();

  /** Faces such as "a0 a3 b10": a letter for the person, then the place, or "?" for no face. */
  static List<LabelledFace> faces(String text) {
    return Stream.of(text.split(" ")).map(Ruler::face).toList();
  }

  static LabelledFace face(String text) {
    return new LabelledFace() {
      @Override
      public String person() {
        return text.substring(0, 1);
      }

      @Override
      public Face face() {
        if (text.endsWith("?")) {
          throw new NoFaceException("no face");
        }
        return Face.ofBox(STRIP, new Box(Integer.parseInt(text.substring(1)), 0, 16, 16));
      }

      @Override
      public String toString() {
        return text;
      }
    };
  }

  private static byte[] stripes() {
    byte[] pixels = new byte[16_000];
    new Random(1).nextBytes(pixels);
    return pixels;
  }

  @Override
  public Integer extract(Face face) {
    extractions.incrementAndGet();
    return face.box().x();
  }

  @Override
  public double similarity(Integer probe, Integer known) {
    comparisons.incrementAndGet();
    return -Math.abs(probe - known);
  }
}
