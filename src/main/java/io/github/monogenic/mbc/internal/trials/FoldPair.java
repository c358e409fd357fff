package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.stream.Stream;

/** Two faces to be told the same or different, and the fold that they are judged in. */
public record FoldPair(LabelledFace probe, LabelledFace reference, int fold) {
  boolean genuine() {
    return probe.person().equals(reference.person());
  }

  Stream<LabelledFace> faces() {
    return Stream.of(probe, reference);
  }
}
