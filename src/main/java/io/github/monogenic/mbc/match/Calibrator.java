package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Measures a {@link Calibration} on labelled faces, from every pair that shows two people. Time and
 * memory grow with the square of the faces. Thread-safe.
 */
public final class Calibrator {
  /** The most faces that calibration takes. */
  public static final int MAX_FACES = 5000;

  /** A calibration that cannot support the default rate is of no use. */
  private static final double COARSEST_RATE = 0.01;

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

  /** Measures on the entries of an index, given who each shows. */
  public static <T> Calibration measure(Index<T> faces, List<String> names, Workers workers) {
    requireEnough(names);
    List<double[]> rows =
        workers.map("Calibrating", faces.size(), probe -> strangers(faces, names, probe));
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

  private static <T> double[] strangers(Index<T> faces, List<String> names, int probe) {
    double[] scores = faces.scores(faces.get(probe), Workers.of(1));
    return IntStream.range(0, scores.length)
        .filter(i -> !names.get(i).equals(names.get(probe)))
        .mapToDouble(i -> scores[i])
        .toArray();
  }

  private static double finestRate(List<String> names) {
    Map<String, Integer> seen = new HashMap<>();
    long pairs = 0;
    for (int i = 0; i < names.size(); i++) {
      pairs += i + 1 - seen.merge(names.get(i), 1, Integer::sum);
    }
    return Calibration.finestRate(seen.size(), pairs);
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double variance(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).average().orElseThrow();
  }
}
