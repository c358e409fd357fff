package io.github.monogenic.mbc;

import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The public sets as people with their faces, in natural order. Each set is read once for all
 * tests.
 */
final class DoorSets {
  /** The sets that chose the constants, and then those that only check them. */
  static final List<String> NAMES = List.of("att", "yaleb", "imm", "yale", "london", "caltech");

  private static final FaceLocator LFW_BOX = FaceLocator.box(new Box(77, 77, 96, 104));
  private static final Map<String, List<List<Face>>> READ = new HashMap<>();

  private DoorSets() {}

  static synchronized List<List<Face>> people(String set) {
    return READ.computeIfAbsent(
        set,
        name ->
            switch (name) {
              case "yaleb" -> hardLight();
              case "lfw-train" -> byPerson(files("lists/lfw-train.csv", LFW_BOX));
              case "lfw" -> byPerson(unseenPeopleOfLfw());
              case "yale", "london", "imm", "caltech" ->
                  byPerson(files(name, FaceDetector.standard()::central));
              default -> byPerson(files(name, FaceLocator.cropped()));
            });
  }

  /** The first pictures of the first people, to train or calibrate on. */
  static List<LabelledFace> labelled(String set, int people, int pictures) {
    List<List<Face>> all = people(set);
    return IntStream.range(0, Math.min(people, all.size()))
        .boxed()
        .flatMap(
            person ->
                all.get(person).stream()
                    .limit(pictures)
                    .map(face -> LabelledFace.of("p" + person, face)))
        .toList();
  }

  /** Each person's frontally lit picture, and then every third of those in the hardest light. */
  private static List<List<Face>> hardLight() {
    List<FaceFile> hard = new ArrayList<>(files("lists/yaleb-subset4.csv", FaceLocator.cropped()));
    hard.addAll(files("lists/yaleb-subset5.csv", FaceLocator.cropped()));
    return byPerson(
        Stream.concat(
                files("lists/yaleb-frontal.csv", FaceLocator.cropped()).stream(),
                IntStream.range(0, hard.size() / 3).mapToObj(i -> hard.get(3 * i)))
            .toList());
  }

  private static List<FaceFile> unseenPeopleOfLfw() {
    Set<String> training =
        files("lists/lfw-train.csv", LFW_BOX).stream()
            .map(FaceFile::person)
            .collect(Collectors.toSet());
    return files("lfw", LFW_BOX).stream()
        .filter(file -> !training.contains(file.person()))
        .toList();
  }

  /** A photo in which no face is found is left out. */
  private static List<List<Face>> byPerson(List<FaceFile> files) {
    Map<String, List<Face>> people = new LinkedHashMap<>();
    Workers.allCores()
        .inOrder(
            "",
            files.size(),
            i -> found(files.get(i)),
            (face, i) ->
                face.ifPresent(
                    people.computeIfAbsent(files.get(i).person(), name -> new ArrayList<>())::add));
    return people.values().stream().filter(own -> !own.isEmpty()).toList();
  }

  private static Optional<Face> found(FaceFile file) {
    try {
      return Optional.of(file.face());
    } catch (NoFaceException e) {
      return Optional.empty();
    }
  }

  private static List<FaceFile> files(String name, FaceLocator locator) {
    try {
      return DataSet.read(RealFaces.path(name), locator);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
