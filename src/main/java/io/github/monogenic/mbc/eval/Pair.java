package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.lists.Entry;
import io.github.monogenic.mbc.internal.lists.PairFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Two faces to be told the same or different, as their labels are. Immutable and thread-safe.
 *
 * @param fold the group that is judged together, by a threshold from the other groups
 */
public record Pair(LabelledFace probe, LabelledFace known, int fold) {
  /**
   * Reads pairs in the format of Labeled Faces in the Wild: {@code name 1 2} or {@code name 1 other
   * 2} on each line, where {@code name 1} is the image {@code name/name_0001.jpg}. A first line of
   * two numbers gives the folds and the pairs of each kind in one. Without folds, pair i is in fold
   * i mod 10. No image is decoded.
   *
   * @throws IOException if a line is malformed, an image is missing, or the count is not the first
   *     line's
   */
  public static List<Pair> read(Path file, Path images, FaceLocator locator) throws IOException {
    Map<Entry, FaceFile> files = new HashMap<>();
    Function<Entry, FaceFile> shared =
        entry -> files.computeIfAbsent(entry, key -> FaceFile.of(key, locator));
    return new PairFile(images)
        .read(file).stream()
            .map(
                line ->
                    new Pair(shared.apply(line.probe()), shared.apply(line.known()), line.fold()))
            .toList();
  }

  /** Whether both faces are one person's. */
  public boolean same() {
    return probe.person().equals(known.person());
  }
}
