package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds faces that two lists share, under whatever path each names the file. */
final class Overlap {
  private final Map<LabelledFace, Object> identities = new HashMap<>();

  /** The probes that are also among the other faces. */
  List<LabelledFace> of(List<LabelledFace> probes, List<? extends LabelledFace> others) {
    Set<Object> known = others.stream().map(this::identity).collect(Collectors.toSet());
    return probes.stream().filter(probe -> known.contains(identity(probe))).toList();
  }

  /** Refuses to learn from a face that is to be tested. */
  void refuse(List<LabelledFace> probes, List<? extends LabelledFace> training) {
    List<LabelledFace> shared = of(probes, training);
    if (!shared.isEmpty()) {
      LabelledFace first = shared.get(0);
      throw new IllegalArgumentException(
          "a method must not learn from the faces it is tested on, but "
              + shared.size()
              + " would be both, such as "
              + (first instanceof FaceFile ? first : "one of " + first.person()));
    }
  }

  private Object identity(LabelledFace face) {
    return identities.computeIfAbsent(face, f -> f instanceof FaceFile file ? realPath(file) : f);
  }

  private static Path realPath(FaceFile file) {
    try {
      return file.path().toRealPath();
    } catch (IOException reportedWhenTheImageIsRead) {
      return file.path();
    }
  }
}
