package io.github.monogenic.mbc.internal.store;

import io.github.monogenic.mbc.internal.cells.Cells;
import io.github.monogenic.mbc.internal.match.BitPlaneMatcher;
import io.github.monogenic.mbc.internal.match.BitPlanes;
import io.github.monogenic.mbc.internal.pipeline.Features;
import io.github.monogenic.mbc.internal.pipeline.FirstStage;
import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import io.github.monogenic.mbc.match.CosineMatcher;
import io.github.monogenic.mbc.match.Embedding;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A template's features, as they lie in a gallery or by themselves. */
final class FeatureLayout {
  private static final int UNKNOWN_QUALITY = 255;
  private static final Defect[] DEFECTS = Defect.values();

  private FeatureLayout() {}

  static Features read(BinaryReader in, Pipeline<?> pipeline) throws IOException {
    Object first = readFirst(in, pipeline.first());
    Cells cells = pipeline.frontend().secondStage() ? Cells.of(in.readLongs(Cells.WORDS)) : null;
    return new Features(first, cells, in.version() == 1 ? null : readQuality(in));
  }

  static void write(Features features, Pipeline<?> pipeline, BinaryWriter out) throws IOException {
    writeFirst(features.first(), pipeline.first(), out);
    if (features.cells() != null) {
      out.writeLongs(features.cells().words());
    }
    writeQuality(features.quality(), out);
  }

  private static Object readFirst(BinaryReader in, FirstStage<?> stage) throws IOException {
    if (stage instanceof FirstStage.Intersection intersection) {
      BitPlaneMatcher matcher = intersection.matcher();
      long[] planes = in.readLongs(matcher.words());
      int listed = in.readInt("the number of large counts", 0, matcher.bins());
      return matcher.checked(planes, in.readInts(listed), in.readInts(listed));
    }
    if (stage instanceof FirstStage.Discriminant discriminant) {
      CosineMatcher matcher = discriminant.matcher();
      return matcher.unpack(in.readBytes(matcher.length()), in.readFloats(1)[0]);
    }
    return in.readFloats(((FirstStage.Principal) stage).pca().components());
  }

  static void writeFirst(Object description, FirstStage<?> stage, BinaryWriter out)
      throws IOException {
    if (description instanceof BitPlanes face) {
      out.writeLongs(face.planes);
      out.writeInt(face.excess.length);
      out.writeInts(face.excessBins);
      out.writeInts(face.excess);
    } else if (description instanceof Embedding embedding) {
      out.write(((FirstStage.Discriminant) stage).matcher().bytes(embedding));
      out.writeFloat(embedding.sketchLength());
    } else {
      out.writeFloats((float[]) description);
    }
  }

  /** The score is in the lowest byte, and above it is a bit for each defect. */
  static @Nullable Quality readQuality(BinaryReader in) throws IOException {
    int packed = in.readInt("a picture's quality", 0, (1 << (Byte.SIZE + DEFECTS.length)) - 1);
    if (packed == UNKNOWN_QUALITY) {
      return null;
    }
    Set<Defect> defects = EnumSet.noneOf(Defect.class);
    for (int bits = packed >> Byte.SIZE; bits != 0; bits &= bits - 1) {
      defects.add(DEFECTS[Integer.numberOfTrailingZeros(bits)]);
    }
    return new Quality(packed & 0xFF, defects);
  }

  @SuppressWarnings("EnumOrdinal") // Defect promises to keep its order.
  static void writeQuality(@Nullable Quality quality, BinaryWriter out) throws IOException {
    out.writeInt(
        quality == null
            ? UNKNOWN_QUALITY
            : quality.score()
                + quality.defects().stream()
                    .mapToInt(defect -> 1 << (Byte.SIZE + defect.ordinal()))
                    .sum());
  }
}
