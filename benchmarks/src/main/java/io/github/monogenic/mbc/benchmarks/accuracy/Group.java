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
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows that are measured together. */
enum Group {
  DEFAULT,
  PAPER,
  PCA,
  LOCAL,
  LOCAL_BFLD,
  EIGENFACE,
  RCM,
  LBPH,
  EIGENFACES,
  FISHERFACES,
  ABLATIONS,
  COMPONENTS;

  /** An empty table of the kind that its rows go in. */
  Rows newTable(Sets sets) {
    return switch (this) {
      case ABLATIONS -> new Rows("Ablations of the default preset, in %", sets.hard, sets.lfwTrain);
      case COMPONENTS ->
          new Rows("Monogenic PCA by components, in %", sets.ofPcaPaper, sets.lfwTrain);
      default -> new Rows("Accuracy, in %", sets.all, sets.lfwTrain);
    };
  }

  boolean hasOwnTable() {
    return this == ABLATIONS || this == COMPONENTS;
  }

  void measure(Rows rows) {
    switch (this) {
      case DEFAULT -> preset(rows, Preset.DEFAULT, "");
      case PAPER -> preset(rows, Preset.PAPER, "`paper` ");
      case PCA -> rows.unsupervised("monogenic-pca", pca().build().using(Workers.of(1)));
      case LOCAL ->
          Stream.of(LocalBaseline.LBP, LocalBaseline.LGBP, LocalBaseline.LGXP, LocalBaseline.HGPP)
              .forEach(baseline -> rows.untrained(baseline.label(), baseline.build()));
      case LOCAL_BFLD -> {
        Models models = new Models(LocalBaseline.LGBP_AND_LGXP.build());
        rows.supervised("LGBP+BFLD", models.weighing(1, 0));
        rows.supervised("LGXP+BFLD", models.weighing(0, 1));
        rows.supervised("LGB&XP", models);
      }
      case EIGENFACE -> {
        rows.unsupervised("Eigenface", HolisticBaselines.eigenface());
        rows.unsupervised(
            "kernel Eigenface", HolisticBaselines.kernelEigenface());
      }
      case RCM -> rows.untrained("Gabor RCM", HolisticBaselines.gaborRcm());
      case LBPH -> {
        rows.untrained("OpenCV LBPH", Lbph.DEFAULTS);
        rows.untrained("OpenCV LBPH, tuned", Lbph.TUNED);
      }
      case EIGENFACES -> rows.unsupervised("OpenCV Eigenfaces", Subspace::eigenfaces);
      case FISHERFACES -> rows.supervised("OpenCV Fisherfaces", Subspace::fisherfaces);
      case ABLATIONS -> ablations(rows);
      case COMPONENTS -> {
        Models models = new Models(pca().set(Setting.COMPONENTS, 70).build());
        IntStream.of(5, 10, 20, 30, 40, 50, 70)
            .forEach(count -> rows.unsupervised(count + " components", models.keeping(count)));
      }
    }
  }

  private static MbcBuilder pca() {
    return Mbc.builder().method(Method.MONOGENIC_PCA);
  }

  private static void preset(Rows rows, Preset preset, String prefix) {
    for (Method method : List.of(Method.MBC_A, Method.MBC_P, Method.MBC_O, Method.MBC)) {
      rows.untrained(prefix + method.label(), Mbc.builder(preset).method(method).build());
    }
    Models models = new Models(Mbc.builder(preset).build());
    rows.supervised(prefix + Method.MBC_A_BFLD.label(), models.weighing(1, 0, 0));
    rows.supervised(prefix + Method.MBC_P_BFLD.label(), models.weighing(0, 1, 0));
    rows.supervised(prefix + Method.MBC_O_BFLD.label(), models.weighing(0, 0, 1));
    rows.supervised(prefix + Method.MBC_F.label(), models);
  }

  private static void ablations(Rows rows) {
    double[] weights = {0.15, 0.4, 0.5};
    Mbc noBits = Mbc.builder().set(Setting.INTENSITY_BITS, false).build();
    IntStream.of(1, 2, 4)
        .forEach(
            scales ->
                rows.untrained("mbc, scales = " + scales, Mbc.builder().scales(scales).build()));
    rows.untrained("mbc, no intensity bits", noBits);
    Arrays.stream(weights)
        .forEach(w -> rows.untrained("mbc, w = " + w, Mbc.builder().fusionWeight(w).build()));
    rows.supervised("mbc-f, no intensity bits", new Models(noBits));
    Models models = new Models(Mbc.defaults());
    Arrays.stream(weights)
        .forEach(w -> rows.supervised("mbc-f, w = " + w, models.weighing(1 - 2 * w, w, w)));
  }
}
