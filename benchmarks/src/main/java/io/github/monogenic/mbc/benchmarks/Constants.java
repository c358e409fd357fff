package io.github.monogenic.mbc.benchmarks;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.decide.Calibration;
import io.github.monogenic.mbc.internal.decide.Calibrator;
import io.github.monogenic.mbc.internal.decide.Cohort;
import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

/**
 * Measures the library's built-in thresholds. Each is the calibration of the set whose strangers
 * score highest, scaled so that 1% of that set's impostor pairs pass. Yale and Caltech have no part
 * in it, so that they can check the result.
 */
@Command(
    name = "constants",
    description = "Measures the built-in thresholds on the sets in MBC_FACES.")
final class Constants implements Callable<Integer> {
  private static final double RATE = Mbc.DEFAULT_FALSE_ACCEPT_RATE;

  /** One stage is easier to fool, and its strangers' level moves more, so it keeps a margin. */
  private static final double CAUTIOUS = RATE / 10;

  private final Map<String, List<LabelledFace>> sets = new LinkedHashMap<>();

  private record Measured(String set, Calibration calibration) {
    double threshold() {
      return calibration.threshold(RATE, 1, Cohort.NONE);
    }
  }

  @Override
  public Integer call() throws IOException {
    Optional<Path> folder = RealFaces.folder();
    if (folder.isEmpty()) {
      System.err.println("constants needs real faces: set MBC_FACES to the folder of the sets");
      return 2;
    }
    Path faces = folder.get();
    List<LabelledFace> lfw = read(faces.resolve("lists/lfw-train.csv"), RealFaces.LFW_BOX, 2);
    sets.put("AT&T", read(faces.resolve("att"), FaceLocator.cropped(), 5));
    sets.put("Yale B", read(faces.resolve("lists/yaleb-subset1.csv"), FaceLocator.cropped(), 5));
    sets.put("IMM", read(faces.resolve("imm"), FaceDetector.standard()::central, 5));
    sets.put("London", read(faces.resolve("london"), FaceDetector.standard()::central, 2));
    sets.put("LFW", lfw.subList(lfw.size() - 200, lfw.size()));

    // Without a sketch, the fewer people a model knows, the higher strangers score at a camera that
    // it never saw. 65 are the fewest.
    Mbc oneStage = Mbc.builder(Preset.ONE_STAGE).build();
    print("SECOND_STAGE", RATE, List.of(Mbc.defaults()));
    print("ONE_STAGE", CAUTIOUS, List.of(oneStage));
    print("ONE_STAGE_TRAINED", CAUTIOUS, List.of(oneStage.train(lfw.subList(0, 2 * 65))));
    print(
        "ONE_STAGE_SKETCHED",
        CAUTIOUS,
        List.of(
            oneStage.train(lfw.subList(0, 2 * 3)),
            oneStage.train(lfw.subList(0, 2 * 40)),
            oneStage.train(
                read(faces.resolve("lists/att-people1to20.csv"), FaceLocator.cropped(), 5))));
    print("PAPER", CAUTIOUS, List.of(Mbc.paper()));
    return 0;
  }

  private void print(String name, double passing, List<Mbc> models) {
    Measured highest =
        models.stream()
            .flatMap(
                mbc ->
                    sets.entrySet().stream()
                        .map(
                            set ->
                                new Measured(set.getKey(), measure(mbc, set.getValue(), passing))))
            .max(Comparator.comparingDouble(Measured::threshold))
            .orElseThrow();
    Calibration found = highest.calibration();
    System.out.printf(
        Locale.ROOT,
        "%s = new Calibration(%.4f, %.4f, %.4f, FINEST_RATE); // %s%n",
        name,
        found.level(),
        found.drift(),
        found.spread(),
        highest.set());
  }

  /** The calibration whose threshold at the default rate this share of impostor pairs passes. */
  private static Calibration measure(Mbc mbc, List<LabelledFace> faces, double passing) {
    Workers workers = Workers.allCores();
    List<String> names = faces.stream().map(LabelledFace::person).toList();
    List<Template> templates = workers.map("", faces.size(), i -> mbc.extract(faces.get(i).face()));
    Index<Template> index = mbc.newIndex();
    templates.forEach(index::add);
    List<double[]> rows =
        workers.map("", faces.size(), i -> index.scores(templates.get(i), Workers.of(1)));
    double[] impostors =
        IntStream.range(0, rows.size())
            .boxed()
            .flatMapToDouble(
                i ->
                    IntStream.range(0, rows.size())
                        .filter(j -> !names.get(i).equals(names.get(j)))
                        .mapToDouble(j -> rows.get(i)[j]))
            .sorted()
            .toArray();
    Calibration shape = Calibrator.measure(i -> Scores.of(rows.get(i)), names, workers);
    double scale =
        (impostors[(int) (impostors.length * (1 - passing))] - shape.level())
            / (shape.threshold(RATE, 1, Cohort.NONE) - shape.level());
    return new Calibration(
        shape.level(), scale * shape.drift(), scale * shape.spread(), shape.finestRate());
  }

  /** Each person's first pictures, of those in which a face is found. */
  private static List<LabelledFace> read(Path set, FaceLocator locator, int pictures)
      throws IOException {
    Map<String, Integer> taken = new LinkedHashMap<>();
    List<LabelledFace> faces = new ArrayList<>();
    for (FaceFile file : DataSet.read(set, locator)) {
      if (taken.merge(file.person(), 1, Integer::sum) <= pictures) {
        try {
          faces.add(LabelledFace.of(file.person(), file.face()));
        } catch (NoFaceException e) {
          System.err.println(e.getMessage());
        }
      }
    }
    return faces;
  }
}
