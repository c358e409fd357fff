package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.trials.FaceFiles;
import io.github.monogenic.mbc.internal.trials.FaceReader;
import io.github.monogenic.mbc.internal.trials.Overlap;
import io.github.monogenic.mbc.work.Workers;
import java.nio.file.Path;
import java.util.Optional;

/** Tells the trials which faces are {@link FaceFile}s. */
final class StoredFaces implements FaceFiles {
  static FaceReader reader(Workers workers) {
    return new FaceReader(new StoredFaces(), workers);
  }

  static Overlap overlap() {
    return new Overlap(new StoredFaces());
  }

  @Override
  public Optional<Path> fileOf(LabelledFace face) {
    return face instanceof FaceFile file ? Optional.of(file.path()) : Optional.empty();
  }

  @Override
  public LabelledFace load(LabelledFace face) {
    if (face instanceof FaceFile file) {
      return file.load();
    }
    face.face();
    return face;
  }
}
