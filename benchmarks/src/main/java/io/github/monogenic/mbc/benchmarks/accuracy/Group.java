package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.MbcBuilder;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.baselines.HolisticBaselines;
import io.github.monogenic.mbc.baselines.LocalBaseline;
import io.github.monogenic.mbc.benchmarks.opencv.Lbph;
import io.github.monogenic.mbc.benchmarks.opencv.Subspace;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows that are measured together: some of the main table's, or a table of their own. */
enum Group {
  SECOND_STAGE,
  ONE_STAGE,
  PAPER,
  PCA,
  LOCAL,
  LOCAL_BFLD,
  GABOR,
  EIGENFACE,
  RCM,
  LBPH,
  EIGENFACES,
  FISHERFACES,
  DOOR,
  ABLATIONS,
  CODES,
  COMPONENTS,
  FOLDS;

  /** Adds its rows to the main table, or returns its own. */
  Optional<String> measure(Rows main, Sets sets, Choice choice) {
    return switch (this) {
      case DOOR -> Doors.table(sets, choice);
      case ABLATIONS ->
          ablations(new Rows("Ablations of one stage, in %", Column.HARD, sets, choice));
      case CODES -> CodeSweep.table(sets, choice);
      case COMPONENTS ->
          components(
              new Rows("Monogenic PCA by components, in %", Column.OF_PCA_PAPER, sets, choice));
      case FOLDS -> LfwFolds.table(sets, choice);
      default -> {
        addTo(main);
        yield Optional.empty();
      }
    };
  }

  private void addTo(Rows rows) {
    switch (this) {
      case SECOND_STAGE -> {
        rows.asItIs("mbc, second stage", Mbc.defaults());
        rows.supervised("mbc-f, second stage", Mbc.defaults().using(Workers.of(1)));
      }
      case ONE_STAGE -> preset(rows, Preset.ONE_STAGE, "");
      case PAPER -> preset(rows, Preset.PAPER, "`paper` ");
      case PCA -> rows.unsupervised("monogenic-pca", pca().build().using(Workers.of(1)));
      case LOCAL ->
          Stream.of(
                  LocalBaseline.LBP,
                  LocalBaseline.LGBP,
                  LocalBaseline.LGXP,
                  LocalBaseline.HGPP,
                  LocalBaseline.GABOR_DBC)
              .forEach(baseline -> rows.untrained(baseline.label(), baseline.build()));
      case LOCAL_BFLD -> {
        Models models = new Models(LocalBaseline.LGBP_AND_LGXP.build());
        rows.supervised("LGBP+BFLD", models.weighing(1, 0));
        rows.supervised("LGXP+BFLD", models.weighing(0, 1));
        rows.supervised("LGB&XP", models);
      }
      case GABOR -> {
        rows.unsupervised("Gabor-PCA", HolisticBaselines.gaborPca());
        rows.supervised("Gabor-LDA", HolisticBaselines.gaborLda());
      }
      case EIGENFACE -> {
        rows.unsupervised("Eigenface", HolisticBaselines.eigenface());
        rows.unsupervised("kernel Eigenface", HolisticBaselines.kernelEigenface());
      }
      case RCM -> rows.untrained("Gabor RCM", HolisticBaselines.gaborRcm());
      case LBPH -> {
        rows.untrained("OpenCV LBPH", Lbph.DEFAULTS);
        rows.untrained("OpenCV LBPH, tuned", Lbph.TUNED);
      }
      case EIGENFACES -> rows.unsupervised("OpenCV Eigenfaces", Subspace::eigenfaces);
      case FISHERFACES -> rows.supervised("OpenCV Fisherfaces", Subspace::fisherfaces);
      default -> throw new IllegalStateException(this + " has a table of its own");
    }
  }

  private static MbcBuilder oneStage() {
    return Mbc.builder(Preset.ONE_STAGE);
  }

  private static MbcBuilder pca() {
    return Mbc.builder().method(Method.MONOGENIC_PCA);
  }

  private static void preset(Rows rows, Preset preset, String prefix) {
    for (Method method : Models.UNTRAINED) {
      rows.untrained(prefix + method.label(), Mbc.builder(preset).method(method).build());
    }
    Models models = new Models(Mbc.builder(preset).build());
    for (Method method : Models.TRAINED) {
      rows.supervised(prefix + method.label(), models.of(method));
    }
  }

  private static Optional<String> components(Rows rows) {
    Models models = new Models(pca().set(Setting.COMPONENTS, 70).build());
    IntStream.of(5, 10, 20, 30, 40, 50, 70)
        .forEach(count -> rows.unsupervised(count + " components", models.keeping(count)));
    return rows.text();
  }

  private static Optional<String> ablations(Rows rows) {
    double[] weights = {0.15, 0.4, 0.5};
    Mbc noBits = oneStage().set(Setting.INTENSITY_BITS, false).build();
    IntStream.of(1, 2, 4)
        .forEach(
            scales -> rows.untrained("mbc, scales = " + scales, oneStage().scales(scales).build()));
    rows.untrained("mbc, no intensity bits", noBits);
    Arrays.stream(weights)
        .forEach(w -> rows.untrained("mbc, w = " + w, oneStage().fusionWeight(w).build()));
    rows.supervised("mbc-f, no intensity bits", new Models(noBits));
    Models models = new Models(oneStage().build());
    Arrays.stream(weights)
        .forEach(w -> rows.supervised("mbc-f, w = " + w, models.weighing(1 - 2 * w, w, w)));
    return rows.text();
  }
}
