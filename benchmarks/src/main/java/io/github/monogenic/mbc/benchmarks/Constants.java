package io.github.monogenic.mbc.benchmarks;

import static java.util.Objects.requireNonNull;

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
 * Measures the library's built-in thresholds. Each has the mean drift and spread of five sets, and
 * a level so high that 1% of impostor pairs pass in the set where most do. Yale and Caltech have no
 * part in it.
 */
@Command(
    name = "constants",
    description = "Measures the built-in thresholds on the sets in MBC_FACES.")
final class Constants implements Callable<Integer> {
  private static final double RATE = Mbc.DEFAULT_FALSE_ACCEPT_RATE;

  /** Untrained histograms are easier to fool with a shared fault, so they keep a margin. */
  private static final double CAUTIOUS = RATE / 10;

  private final Map<String, List<LabelledFace>> sets = new LinkedHashMap<>();

  /** A set's calibration, and the score that a share of its impostor pairs exceeds. */
  private record Measured(String set, Calibration calibration, double exceeded) {}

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
    print("ONE_STAGE_TRAINED", RATE, List.of(oneStage.train(lfw.subList(0, 2 * 65))));
    print(
        "ONE_STAGE_SKETCHED",
        RATE,
        List.of(
            oneStage.train(lfw.subList(0, 2 * 3)),
            oneStage.train(lfw.subList(0, 2 * 40)),
            oneStage.train(
                read(faces.resolve("lists/att-people1to20.csv"), FaceLocator.cropped(), 5))));
    print("PAPER", CAUTIOUS, List.of(Mbc.paper()));
    return 0;
  }

  private void print(String name, double passing, List<Mbc> models) {
    List<Measured> all =
        models.stream()
            .flatMap(mbc -> sets.keySet().stream().map(set -> measure(mbc, set, passing)))
            .toList();
    Measured highest =
        all.stream().max(Comparator.comparingDouble(Measured::exceeded)).orElseThrow();
    double drift =
        all.stream().mapToDouble(each -> each.calibration().drift()).average().orElseThrow();
    double spread =
        all.stream().mapToDouble(each -> each.calibration().spread()).average().orElseThrow();
    double level =
        highest.exceeded()
            - new Calibration(0, drift, spread, RATE).threshold(RATE, 1, Cohort.NONE);
    System.out.printf(
        Locale.ROOT,
        "%s = new Calibration(%.4f, %.4f, %.4f, FINEST_RATE); // %s%n",
        name,
        level,
        drift,
        spread,
        highest.set());
  }

  private Measured measure(Mbc mbc, String set, double passing) {
    List<LabelledFace> faces = requireNonNull(sets.get(set));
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
    return new Measured(
        set,
        Calibrator.measure(i -> Scores.of(rows.get(i)), names, workers),
        impostors[(int) (impostors.length * (1 - passing))]);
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
