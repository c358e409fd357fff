package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import java.nio.file.Path;
import java.util.Optional;

/** What a trial needs to know of faces that lie in files. */
public interface FaceFiles {
  /** The file of a face, if it has one. */
  Optional<Path> fileOf(LabelledFace face);

  /**
   * Reads a face now, failing as its {@code face()} would, and returns one that is quicker to ask.
   */
  LabelledFace load(LabelledFace face);
}
