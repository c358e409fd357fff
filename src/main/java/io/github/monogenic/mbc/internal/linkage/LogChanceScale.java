package io.github.monogenic.mbc.internal.linkage;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * Turns a score into evidence: about -log10 of the chance that two strangers of a collection score
 * as high. It is the straight line through the thresholds for 10% and 1%.
 *
 * @param onePercent the score whose evidence is 2
 * @param decade the rise in score that makes it ten times rarer
 */
record LogChanceScale(double onePercent, double decade) {
  /** The most that one pair counts for, or a copied picture would outweigh all the others. */
  private static final double MOST = 10;

  /** The pairs that are drawn to show a collection's level. */
  private static final int DRAWS = 400;

  private record Pair(int a, int b) {}

  /**
   * The scale for some faces. Some cameras make everybody alike, and chance links would then chain
   * all the people together. So where even the lower quartile of the faces' scores is above
   * strangers' usual one, the scale rises by as much: unless that quartile is itself a match, as in
   * an album of one person.
   */
  static LogChanceScale of(Mbc mbc, List<Template> faces, Workers workers) {
    if (faces.isEmpty()) {
      return new LogChanceScale(1, 1);
    }
    Template any = faces.get(0);
    DoubleUnaryOperator threshold = rate -> mbc.compare(any, any, rate).threshold();
    double onePercent = threshold.applyAsDouble(0.01);
    double usual = 2 * threshold.applyAsDouble(0.5) - threshold.applyAsDouble(0.25);
    double seen = lowerQuartile(mbc, faces.stream().filter(Linkage::isFit).toList(), workers);
    double rise = seen > usual && seen < onePercent ? seen - usual : 0;
    return new LogChanceScale(onePercent + rise, onePercent - threshold.applyAsDouble(0.1));
  }

  double evidence(double score) {
    return Math.min(MOST, 2 + (score - onePercent) / decade);
  }

  private static double lowerQuartile(Mbc mbc, List<Template> faces, Workers workers) {
    if (faces.size() < 2) {
      return Double.NEGATIVE_INFINITY;
    }
    Random random = new Random(0);
    List<Pair> pairs =
        Stream.generate(() -> new Pair(random.nextInt(faces.size()), random.nextInt(faces.size())))
            .filter(pair -> pair.a() < pair.b())
            .limit(DRAWS)
            .distinct()
            .toList();
    List<Double> scores =
        workers
            .silent()
            .map(
                "Comparing",
                pairs.size(),
                i -> mbc.similarity(faces.get(pairs.get(i).a()), faces.get(pairs.get(i).b())));
    return scores.stream().sorted().toList().get(scores.size() / 4);
  }
}
