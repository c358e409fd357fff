package io.github.monogenic.mbc.internal.linkage;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.quality.Quality;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Average linkage: whether two sets of faces show one person, by the mean evidence of their pairs.
 * A pair's evidence is -log10 of the chance that strangers score as high.
 */
public final class Linkage {
  /** The most faces that stand for a set, so that large sets cost no more than small ones. */
  private static final int SAMPLE = 4;

  /** The share of a collection's faces that may be linked to a stranger by chance. */
  private static final double FALSE_LINKS = 0.03;

  /** The mean evidence that two linked sets need, so that one look-alike pair joins nobody. */
  private static final double CONFIRMING = 2;

  private final Mbc mbc;
  private final double linking;

  /** For a collection of so many faces. The more there are, the more look alike by chance. */
  public Linkage(Mbc mbc, int faces) {
    if (!mbc.hasThreshold()) {
      throw new IllegalArgumentException(
          "no threshold is known for these settings: calibrate them first");
    }
    this.mbc = mbc;
    this.linking = Math.log10(Math.max(1, faces) / FALSE_LINKS);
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

  /** One pair's evidence; none if a fault that both pictures share could explain it. */
  public double evidence(Template a, Template b) {
    Decision decision = mbc.compare(a, b).decision();
    return decision.reason() == Decision.Reason.NO_FIT_PICTURE ? 0 : -Math.log10(decision.chance());
  }

  /** Whether one pair, the best of a search, is more alike than chance would make it. */
  public boolean links(double evidence) {
    return evidence > linking;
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
    return each.stream().mapToDouble(Double::doubleValue).sum() > CONFIRMING * pairs;
  }
}
