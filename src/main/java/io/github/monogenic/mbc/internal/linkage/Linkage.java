package io.github.monogenic.mbc.internal.linkage;

import io.github.monogenic.mbc.Comparison;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.quality.Quality;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Average linkage: two sets of faces show one person if a strong pair links them, and the mean
 * {@linkplain LogChanceScale evidence} of their pairs confirms it.
 */
public final class Linkage {
  /** The most faces that stand for a set, so that large sets cost no more than small ones. */
  private static final int SAMPLE = 4;

  /** The share of a collection's faces that may be linked to a stranger by chance. */
  private static final double FALSE_LINKS = 0.05;

  /**
   * The mean evidence that very many pairs would need. One pair needs as much as a link, and the
   * difference shrinks as the error of a mean does.
   */
  private static final double CONFIRMING = 1;

  /** The evidence that about one pair of strangers in thirty reaches. */
  private static final double RESEMBLING = 1.5;

  private final Mbc mbc;
  private final LogChanceScale scale;
  private final double linking;

  /**
   * For a collection of faces.
   *
   * @param size how many it has: the more there are, the more look alike by chance
   * @param strangers some or all of them, of as many different people as can be told
   */
  public Linkage(Mbc mbc, int size, List<Template> strangers, Workers workers) {
    if (!mbc.hasThreshold()) {
      throw new IllegalArgumentException(
          "no threshold is known for these settings: calibrate them first");
    }
    this.mbc = mbc;
    this.scale = LogChanceScale.of(mbc, strangers, workers);
    this.linking = Math.log10(Math.max(1, size) / FALSE_LINKS);
  }

  /** Whether a picture's likeness can be believed. One of unknown quality is taken on trust. */
  public static boolean isFit(Template face) {
    return face.quality().map(Quality::fit).orElse(true);
  }

  /** A few of a set, evenly spread through it. */
  public static <T> List<T> sample(List<T> set) {
    return sample(set, SAMPLE);
  }

  /** At most so many of a set, evenly spread through it. */
  public static <T> List<T> sample(List<T> set, int most) {
    int count = Math.min(most, set.size());
    return IntStream.range(0, count)
        .mapToObj(i -> set.get((2 * i + 1) * set.size() / (2 * count)))
        .toList();
  }

  /** Whether a score, the best of a search, is higher than chance would make it. */
  public boolean links(double score) {
    return scale.evidence(score) > linking;
  }

  /** Whether two faces are alike enough to be two of a person's many. */
  public boolean resembles(Template a, Template b) {
    return evidence(a, b) > RESEMBLING;
  }

  /** Whether two sets are alike throughout, by the pairs between their samples. */
  public boolean confirms(List<Template> a, List<Template> b, Workers workers) {
    List<Template> rows = sample(a);
    List<Template> columns = sample(b);
    int pairs = rows.size() * columns.size();
    List<Double> each =
        workers
            .silent()
            .map(
                "Comparing",
                pairs,
                i -> evidence(rows.get(i / columns.size()), columns.get(i % columns.size())));
    double mean = each.stream().mapToDouble(Double::doubleValue).average().orElse(0);
    return mean > CONFIRMING + (linking - CONFIRMING) / Math.sqrt(pairs);
  }

  /** One pair's evidence; none if a fault that both pictures share could explain it. */
  private double evidence(Template a, Template b) {
    Comparison pair = mbc.compare(a, b);
    Decision.Reason reason = pair.decision().reason();
    return reason == Decision.Reason.NO_FIT_PICTURE || reason == Decision.Reason.PARTIAL_LIKENESS
        ? 0
        : scale.evidence(pair.score());
  }
}
