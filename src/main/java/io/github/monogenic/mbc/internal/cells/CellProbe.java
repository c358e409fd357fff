package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.stream.IntStream;

/**
 * A face, ready to be compared with references cell by cell. Immutable, and its results are the
 * same on every JVM. The reference's cells are sought in the probe, so exchanging the two changes
 * the score a little.
 */
public final class CellProbe {
  /** How often a score searches for the cells. */
  static final int SEARCHES = 2;

  /** What the mirror image's evidence must exceed the face's by. */
  private static final double MIRROR_COST = 0.003;

  /**
   * Sharp, frontal and evenly lit faces resemble strangers more than others do, and their own
   * mirror images too. This much of the lower symmetry is taken off the evidence.
   */
  private static final double SYMMETRY_SHARE = 0.3;

  /** These put strangers near 0.03, and two photos of one person mostly between 0.1 and 0.35. */
  private static final double OFFSET = 0.04;

  private static final double SCALE = 3;

  private static final double HIGHEST_UNEQUAL = 0.99;

  /** What a stranger's evidence gains on average from the searches that an estimate leaves out. */
  private static final double ESTIMATE_SHORTFALL = 0.0022;

  private final Cells probe;
  private final Aligner direct;
  private final Aligner mirror;

  private record View(Evidence evidence, double total, boolean mirrored) {}

  private CellProbe(Cells probe) {
    this.probe = probe;
    this.direct = new Aligner(probe, Samples::of);
    this.mirror = new Aligner(probe.mirror(), Samples::of);
  }

  /** Prepares a probe. */
  public static CellProbe of(Cells probe) {
    return new CellProbe(probe);
  }

  /** How alike the faces are: higher is more alike, and 1 is for equal cells alone. */
  public double score(Cells reference) {
    return probe.equals(reference) ? 1 : toScore(betterView(reference).total(), reference);
  }

  /**
   * An approximation of the score, with the same mean for strangers. It lets the blocks choose
   * between the face and its mirror image, and searches for the cells once.
   */
  public double estimate(Cells reference) {
    if (probe.equals(reference)) {
      return 1;
    }
    Shifts blocks = direct.findBlocks(reference);
    Shifts mirrorBlocks = mirror.findBlocks(reference);
    boolean mirrored = mirrorBlocks.totalSupport() > blocks.totalSupport();
    View view = view(reference, mirrored, mirrored ? mirrorBlocks : blocks, 1);
    return toScore(view.total() + ESTIMATE_SHORTFALL, reference);
  }

  /** Where the score comes from. It is the sum of the cells' contributions and a level. */
  public Agreement explain(Cells reference) {
    View view = betterView(reference);
    double[] parts = view.evidence().parts();
    Shifts shifts = view.evidence().shifts();
    return new Agreement(
        SIDE,
        SIDE,
        IntStream.range(0, parts.length)
            .mapToObj(i -> new Agreement.Cell(SCALE * parts[i], shifts.dx()[i], shifts.dy()[i]))
            .toList(),
        view.mirrored());
  }

  private View betterView(Cells reference) {
    View plain = view(reference, false, direct.findBlocks(reference), SEARCHES);
    View mirrored = view(reference, true, mirror.findBlocks(reference), SEARCHES);
    return mirrored.total() > plain.total() ? mirrored : plain;
  }

  private View view(Cells reference, boolean mirrored, Shifts blocks, int searches) {
    Evidence evidence = (mirrored ? mirror : direct).compareFaces(reference, blocks, searches);
    return new View(evidence, evidence.total() - (mirrored ? MIRROR_COST : 0), mirrored);
  }

  private double toScore(double evidence, Cells reference) {
    double level = SYMMETRY_SHARE * Math.min(probe.symmetry(), reference.symmetry());
    return Math.min(HIGHEST_UNEQUAL, OFFSET + SCALE * (evidence - level));
  }
}
