package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.benchmarks.RealFaces;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The faces and model that benchmarks run on: LFW's if {@code MBC_FACES} is set, else synthetic.
 * Every benchmark has its own JVM, so what is slow to make is kept in a folder.
 */
final class Workload {
  /** The system property that names the benchmarks' folder. */
  static final String HOME = "benchmarks.home";

  /** The system property that makes everything tiny, only to show that it works. */
  static final String QUICK = "benchmarks.quick";

  static final Workers ONE_THREAD = Workers.of(1);
  static final SyntheticFaces SYNTHETIC = new SyntheticFaces(1);

  /** The faces repeat under several names, and many of LFW's are unfit to be references. */
  static final Enrollment INSIST = Enrollment.standard().evenIfUnfit().evenIfDuplicate();

  /** As in lfw-train. */
  private static final int IMAGES = 1898;

  private static final int PEOPLE = 400;
  private static final int PROBES = 256;
  private static final int QUICK_SIZE = 24;

  private Workload() {}

  static boolean quick() {
    return Boolean.getBoolean(QUICK);
  }

  /** A number of faces, or few in a quick run. */
  static int size(int full) {
    return quick() ? Math.min(full, QUICK_SIZE) : full;
  }

  static String source() {
    return RealFaces.folder().isPresent() ? "LFW" : "synthetic";
  }

  static Path home() {
    return Path.of(System.getProperty(HOME, "."));
  }

  /** A file in the folder, which the launcher empties when the library changes. */
  static Path file(String name) throws IOException {
    return Files.createDirectories(
            home().resolve("target/work/" + source() + (quick() ? "-quick" : "")))
        .resolve(name);
  }

  /** Crops at the default size, person by person. */
  static List<LabelledFace> training() throws IOException {
    return Crops.kept(
        file("training"),
        () -> {
          Optional<Path> real = RealFaces.folder();
          return real.isPresent()
              ? lfwTrain(real.get()).subList(0, size(IMAGES))
              : synthetic(size(IMAGES), quick() ? QUICK_SIZE / 4 : PEOPLE);
        });
  }

  /** Crops of people who are not in the training set. */
  static List<Face> probes() throws IOException {
    return Crops.kept(
            file("probes"),
            () -> {
              Optional<Path> real = RealFaces.folder();
              return real.isPresent()
                  ? List.copyOf(lfwTest(real.get(), PROBES))
                  : IntStream.range(0, size(PROBES))
                      .mapToObj(
                          i -> LabelledFace.of("", Face.ofCrop(SYNTHETIC.crop(PEOPLE + i, 0))))
                      .toList();
            })
        .stream()
        .map(LabelledFace::face)
        .toList();
  }

  /** Different people's photos. */
  static List<Photo> photos(int count) throws IOException {
    Optional<Path> real = RealFaces.folder();
    List<Photo> photos = new ArrayList<>();
    if (real.isPresent()) {
      for (FaceFile file : lfwTest(real.get(), count)) {
        photos.add(Photo.ofLfw(file.path()));
      }
    } else {
      for (int person = 0; person < size(count); person++) {
        photos.add(Photo.of(SYNTHETIC.photo(person, 0), SYNTHETIC.eyes(person, 0)));
      }
    }
    return photos;
  }

  /** So many synthetic faces, spread evenly over people and drawn when asked for. */
  static List<LabelledFace> synthetic(int images, int people) {
    int shots = (images + people - 1) / people;
    List<LabelledFace> all = SYNTHETIC.crops(people, shots);
    return IntStream.range(0, all.size())
        .filter(i -> i % shots * people + i / shots < images)
        .mapToObj(all::get)
        .toList();
  }

  /** Few faces, yet of enough people to give a model its full size and shortest templates. */
  static List<LabelledFace> smallTraining() {
    return synthetic(size(140), quick() ? QUICK_SIZE / 4 : 70);
  }

  /** The defaults on one thread, as they come or trained on {@link #training}. */
  static Mbc mbc(boolean trained) throws IOException {
    return (trained ? Mbc.load(model()) : Mbc.defaults()).using(ONE_THREAD);
  }

  static Path model() throws IOException {
    return trained("model", Mbc.defaults(), training());
  }

  /** Trained, and without the second stage: the templates of 0.6 KB that millions need. */
  static Mbc compact() throws IOException {
    return Mbc.load(trained("compact", firstStage(), smallTraining())).using(ONE_THREAD);
  }

  /** The defaults without the second stage. */
  static Mbc firstStage() {
    return Mbc.builder().secondStage(false).build();
  }

  private static Path trained(String name, Mbc mbc, List<LabelledFace> faces) throws IOException {
    Path file = file(name);
    if (!Files.exists(file)) {
      mbc.train(faces).save(file);
    }
    return file;
  }

  /** The templates of the training faces, or of the first so many. */
  static List<Template> templates(Mbc mbc, int most) throws IOException {
    return training().parallelStream().limit(most).map(face -> mbc.extract(face.face())).toList();
  }

  /** A gallery of so many people, among whom the templates repeat. Each has its own copy. */
  static Gallery gallery(Mbc mbc, List<Template> templates, int people) {
    Gallery gallery = mbc.newGallery();
    for (int i = 0; i < people; i++) {
      gallery.enroll(name(i), templates.get(i % templates.size()), INSIST);
    }
    return gallery;
  }

  static Gallery gallery(Mbc mbc, int people) throws IOException {
    return gallery(mbc, templates(mbc, people), people);
  }

  static String name(int person) {
    return "person-" + person;
  }

  private static List<LabelledFace> lfwTrain(Path sets) throws IOException {
    return List.copyOf(DataSet.read(sets.resolve("lists/lfw-train.csv"), RealFaces.LFW_BOX));
  }

  private static List<FaceFile> lfwTest(Path sets, int count) throws IOException {
    return RealFaces.lfwPairs(sets).stream()
        .map(pair -> (FaceFile) pair.probe())
        .limit(size(count))
        .toList();
  }
}
