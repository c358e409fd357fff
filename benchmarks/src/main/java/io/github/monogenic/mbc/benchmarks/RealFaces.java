package io.github.monogenic.mbc.benchmarks;

import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.Pair;
import io.github.monogenic.mbc.image.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The public face sets, in the folder that {@code MBC_FACES} names. */
public final class RealFaces {
  /** Where the face is in each of LFW's photos. */
  public static final FaceLocator LFW_BOX = FaceLocator.box(new Box(77, 77, 96, 104));

  private RealFaces() {}

  /** LFW's test pairs, in their box. */
  public static List<Pair> lfwPairs(Path folder) throws IOException {
    return Pair.read(folder.resolve("lists/lfw-pairs.txt"), folder.resolve("lfw"), LFW_BOX);
  }

  /** The folder, if there is one. */
  public static Optional<Path> folder() {
    return Optional.ofNullable(System.getenv("MBC_FACES"))
        .filter(name -> !name.isBlank())
        .map(Path::of);
  }
}
