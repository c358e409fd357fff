package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.benchmarks.RealFaces;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.Pair;
import io.github.monogenic.mbc.image.LabelledFace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The public sets, each read when it is first needed, and each image only once. For one thread. */
final class Sets {
  private static final FaceLocator DETECTED = FaceDetector.standard()::central;

  private final Path folder;
  private final Map<Path, LabelledFace> read = new HashMap<>();

  Sets(Path folder) {
    this.folder = folder;
  }

  /** A set of crops. */
  List<LabelledFace> crops(String name) {
    return faces(name, FaceLocator.cropped());
  }

  /** A set of photos, with the faces that the library finds. */
  List<LabelledFace> photos(String name) {
    return faces(name, DETECTED);
  }

  /** The crops of some lists, one after another. */
  List<LabelledFace> lists(String... names) {
    return Stream.of(names).flatMap(name -> crops("lists/" + name + ".csv").stream()).toList();
  }

  List<LabelledFace> lfwTrain() {
    return faces("lists/lfw-train.csv", RealFaces.LFW_BOX);
  }

  List<Pair> lfwPairs() {
    try {
      return RealFaces.lfwPairs(folder).stream()
          .map(pair -> new Pair(keep(pair.probe()), keep(pair.known()), pair.fold()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<LabelledFace> faces(String name, FaceLocator locator) {
    try {
      return DataSet.read(folder.resolve(name), locator).stream().map(this::keep).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private LabelledFace keep(LabelledFace file) {
    return read.computeIfAbsent(((FaceFile) file).path().normalize(), path -> inMemory(file));
  }

  /** A photo without a face stays as it is, for the protocol to count as a miss. */
  private static LabelledFace inMemory(LabelledFace file) {
    try {
      return LabelledFace.of(file.person(), file.face());
    } catch (NoFaceException e) {
      return file;
    }
  }
}
