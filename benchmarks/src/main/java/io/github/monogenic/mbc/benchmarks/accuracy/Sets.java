package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.benchmarks.RealFaces;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.Pair;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.image.LabelledFace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The public sets, with each image read once however many lists name it. For one thread. */
final class Sets {
  private final Path folder;
  private final Map<Path, LabelledFace> read = new HashMap<>();

  final List<LabelledFace> lfwTrain;
  final List<Experiment> all;

  /** The protocols of the Monogenic PCA paper. */
  final List<Experiment> ofPcaPaper;

  /** Those that leave room to tell settings apart. */
  final List<Experiment> hard;

  /** Keeps the experiments whose names begin with a prefix. */
  Sets(Path folder, String prefix) throws IOException {
    this.folder = folder;
    lfwTrain = faces("lists/lfw-train.csv", RealFaces.LFW_BOX);
    List<LabelledFace> att = faces("att", FaceLocator.cropped());
    List<LabelledFace> yale = faces("yale-cropped", FaceLocator.cropped());
    List<Pair> pairs =
        RealFaces.lfwPairs(folder).stream()
            .map(pair -> new Pair(keep(pair.probe()), keep(pair.known()), pair.fold()))
            .toList();
    Experiment att1 = enrolling("AT&T 1", 1, att);
    Experiment yale1 = enrolling("Yale 1", 1, yale);
    Experiment yale5 = enrolling("Yale 5", 5, yale);
    Experiment odd = identifying("AT&T odd", "att-odd", "att-even", false);
    Experiment first = identifying("AT&T first 4", "att-first4", "att-last6", false);
    Experiment dark = identifying("Yale B 4", "yaleb-frontal", "yaleb-subset4", true);
    Experiment darker = identifying("Yale B 5", "yaleb-frontal", "yaleb-subset5", true);
    Experiment lfw = new Experiment("LFW", Protocol.verifying(pairs), lfwTrain, false);
    Experiment unseen =
        new Experiment(
            "AT&T unseen",
            Protocol.enrolling(1, list("att-people21to40")),
            list("att-people1to20"),
            false);
    Experiment frames =
        enrolling("Yale frames", 1, faces("yale", FaceDetector.standard()::central));
    all =
        named(
            prefix,
            att1,
            enrolling("AT&T 5", 5, att),
            odd,
            first,
            unseen,
            yale1,
            yale5,
            frames,
            dark,
            darker,
            lfw);
    ofPcaPaper = named(prefix, odd, first, yale5);
    hard = named(prefix, att1, yale1, dark, darker, lfw);
  }

  private static List<Experiment> named(String prefix, Experiment... experiments) {
    return Arrays.stream(experiments).filter(one -> one.name().startsWith(prefix)).toList();
  }

  private static Experiment enrolling(String name, int images, List<LabelledFace> faces) {
    return new Experiment(name, Protocol.enrolling(images, faces), List.of(), images == 1);
  }

  private Experiment identifying(String name, String gallery, String probes, boolean onePerPerson)
      throws IOException {
    return new Experiment(
        name, Protocol.identifying(list(gallery), list(probes)), List.of(), onePerPerson);
  }

  private List<LabelledFace> list(String name) throws IOException {
    return faces("lists/" + name + ".csv", FaceLocator.cropped());
  }

  private List<LabelledFace> faces(String name, FaceLocator locator) throws IOException {
    return DataSet.read(folder.resolve(name), locator).stream().map(this::keep).toList();
  }

  /** A photo without a face stays as it is, for the protocol to count as a miss. */
  private LabelledFace keep(LabelledFace file) {
    try {
      return read.computeIfAbsent(
          ((FaceFile) file).path().normalize(),
          path -> LabelledFace.of(file.person(), file.face()));
    } catch (NoFaceException e) {
      return file;
    }
  }
}
