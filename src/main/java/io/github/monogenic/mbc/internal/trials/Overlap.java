package io.github.monogenic.mbc.internal.trials;

import static java.util.stream.Collectors.groupingBy;

import io.github.monogenic.mbc.image.LabelledFace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds faces that two lists share, under whatever path each names the file. For one thread. */
public final class Overlap {
  private final FaceFiles files;
  private final Map<LabelledFace, Object> identities = new HashMap<>();

  /** Takes two faces for one if they are equal, or lie in the same file. */
  public Overlap(FaceFiles files) {
    this.files = files;
  }

  /** The probes that are among the other faces too, where that pair counts. */
  List<LabelledFace> of(List<LabelledFace> probes, List<? extends LabelledFace> others, Mask mask) {
    Map<Object, List<LabelledFace>> known = others.stream().collect(groupingBy(this::identity));
    return probes.stream()
        .filter(
            probe ->
                known.getOrDefault(identity(probe), List.of()).stream()
                    .anyMatch(twin -> mask.counts(probe, twin)))
        .toList();
  }

  /** Refuses to learn from a face that is to be tested. */
  void refuse(List<LabelledFace> probes, List<? extends LabelledFace> training) {
    List<LabelledFace> shared = of(probes, training, Mask.ALL);
    if (!shared.isEmpty()) {
      LabelledFace first = shared.get(0);
      throw new IllegalArgumentException(
          "a method must not learn from the faces it is tested on, but "
              + shared.size()
              + " would be both, such as "
              + files.fileOf(first).map(Path::toString).orElse("one of " + first.person()));
    }
  }

  /** The warning for probes that are enrolled, if there are any. */
  Optional<String> warning(List<LabelledFace> faces, List<Split> splits, Mask mask) {
    long count =
        splits.stream()
            .flatMap(
                split ->
                    of(
                        Split.select(faces, split.probes()),
                        Split.select(faces, split.gallery()),
                        mask)
                        .stream())
            .distinct()
            .count();
    return count == 0
        ? Optional.empty()
        : Optional.of("probes that are in the gallery too, and so match themselves: " + count);
  }

  private Object identity(LabelledFace face) {
    return identities.computeIfAbsent(
        face, key -> files.fileOf(key).<Object>map(Overlap::realPath).orElse(key));
  }

  private static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException reportedWhenTheImageIsRead) {
      return file;
    }
  }
}
