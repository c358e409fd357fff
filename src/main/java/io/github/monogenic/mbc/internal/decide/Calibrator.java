package io.github.monogenic.mbc.internal.decide;

import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Measures a {@link Calibration} on labelled faces, from the pairs that show two people. */
public final class Calibrator {
  /** The most faces that calibration takes. */
  public static final int MAX_FACES = 5000;

  /** A calibration that cannot support the default rate is of no use. */
  private static final double COARSEST_RATE = 0.01;

  /** Past this many pairs, each face is scored against an even sample of the others. */
  private static final int MOST_PAIRS = 1_000_000;

  /** With this share of fit pictures, the unfit ones move a threshold little. */
  private static final double LEAST_FIT_SHARE = 0.8;

  private Calibrator() {}

  /** Refuses too few or too many faces, given who each shows, before any work is spent on them. */
  public static void requireEnough(List<String> names) {
    Require.inRange("the number of calibration images", names.size(), 0, MAX_FACES);
    if (finestRate(names) > COARSEST_RATE) {
      throw new IllegalArgumentException(
          "a false-accept rate of 0.01 needs %s, spread among them, but got %d images of %d people"
              .formatted(
                  Calibration.needs(COARSEST_RATE),
                  names.size(),
                  names.stream().distinct().count()));
    }
  }

  /**
   * The positions of the faces to measure on. Blurred or dark pictures score low with everybody, so
   * many of them would set a threshold that strangers in good pictures pass. They are then left
   * out.
   */
  public static int[] usable(List<String> names, IntPredicate isFit) {
    int[] fit = IntStream.range(0, names.size()).filter(isFit).toArray();
    if (fit.length >= LEAST_FIT_SHARE * names.size()) {
      return IntStream.range(0, names.size()).toArray();
    }
    if (finestRate(Arrays.stream(fit).mapToObj(names::get).toList()) > COARSEST_RATE) {
      throw new IllegalArgumentException(
          ("only %d of these %d pictures are fit, and poor ones would set the threshold too low;"
                  + " calibration needs sharp, well lit and uncovered %s")
              .formatted(fit.length, names.size(), Calibration.needs(COARSEST_RATE)));
    }
    return fit;
  }

  /** Measures on faces, given each one's scores against all of them, and who each shows. */
  public static Calibration measure(
      IntFunction<Scores> scoresOf, List<String> names, Workers workers) {
    requireEnough(names);
    List<double[]> rows =
        workers.map(
            "Calibrating", names.size(), probe -> strangers(scoresOf.apply(probe), names, probe));
    double[] levels = rows.stream().mapToDouble(Calibrator::mean).toArray();
    double level = mean(levels);
    double drift = Math.sqrt(variance(levels));
    double spread = Math.sqrt(mean(rows.stream().mapToDouble(Calibrator::variance).toArray()));
    if (spread == 0) {
      throw new IllegalArgumentException("calibration needs people whose images differ");
    }
    double[] scores = rows.stream().flatMapToDouble(Arrays::stream).toArray();
    Arrays.sort(scores);
    // Widen the model until it is no kinder than the measured tail, at each rate that is measured.
    double finest = finestRate(names);
    double widening = 1;
    for (double rate = 0.1; rate >= finest; rate /= 2) {
      double measured = scores[(int) (scores.length * (1 - rate))] - level;
      widening =
          Math.max(widening, measured / (Calibration.deviations(rate) * Math.hypot(drift, spread)));
    }
    return new Calibration(level, drift * widening, spread * widening, finest);
  }

  private static double[] strangers(Scores scores, List<String> names, int probe) {
    int[] others =
        IntStream.range(0, names.size())
            .filter(i -> !names.get(i).equals(names.get(probe)))
            .toArray();
    int count = Math.min(others.length, MOST_PAIRS / names.size());
    return IntStream.range(0, count)
        .mapToDouble(
            i -> scores.at(others[(probe + i * others.length / count) % others.length]).deciding())
        .toArray();
  }

  private static double finestRate(List<String> names) {
    Map<String, Integer> seen = new HashMap<>();
    long pairs = 0;
    for (int i = 0; i < names.size(); i++) {
      pairs += i + 1 - seen.merge(names.get(i), 1, Integer::sum);
    }
    return Calibration.finestRate(seen.size(), Math.min(pairs, MOST_PAIRS));
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double variance(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).average().orElseThrow();
  }
}
