package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.text.Names;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.function.Function;

/** Labelled faces on their way into training or calibration. Each is read once, and not kept. */
public final class FaceSet {
  private final List<? extends LabelledFace> faces;
  private final List<String> names;

  public FaceSet(List<? extends LabelledFace> faces) {
    this.faces = List.copyOf(faces);
    this.names = this.faces.stream().map(face -> Names.canonical(face.person())).toList();
  }

  /** Who each face shows. */
  public List<String> names() {
    return names;
  }

  /** Takes each face through some stages. An error says which face it is about. */
  public <T> List<T> describe(Function<Face, T> stages, Workers workers) {
    return workers.map("Extracting", faces.size(), i -> describe(i, stages));
  }

  private <T> T describe(int i, Function<Face, T> stages) {
    Face face = faces.get(i).face();
    try {
      return stages.apply(face);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "face %d, of %s: %s".formatted(i + 1, names.get(i), e.getMessage()), e);
    }
  }
}
