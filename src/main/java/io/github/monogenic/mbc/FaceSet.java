package io.github.monogenic.mbc;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.text.Names;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.function.Function;

/** Labelled faces on their way into training or calibration. Each is read once, and not kept. */
final class FaceSet {
  private final List<? extends LabelledFace> faces;
  private final List<String> names;
  private final Framing framing;

  FaceSet(List<? extends LabelledFace> faces, Framing framing) {
    this.faces = List.copyOf(faces);
    this.names = this.faces.stream().map(face -> Names.canonical(face.person())).toList();
    this.framing = framing;
  }

  List<String> names() {
    return names;
  }

  <T> List<T> describe(Function<GrayImage, T> stages, Workers workers) {
    return workers.map("Extracting", faces.size(), i -> describe(i, stages));
  }

  private <T> T describe(int i, Function<GrayImage, T> stages) {
    Face face = faces.get(i).face();
    try {
      return stages.apply(face.render(framing));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "face %d, of %s: %s".formatted(i + 1, names.get(i), e.getMessage()), e);
    }
  }
}
