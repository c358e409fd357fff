package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;

import java.util.stream.IntStream;

/** A face, ready to be compared with references cell by cell. Immutable and thread-safe. */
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

  /**
   * Strangers who look alike coarsely also agree in more cells by chance. The score loses up to
   * this much, as the blocks' total support rises from the first of these to the second.
   */
  private static final double LOOK_ALIKE_COST = 0.025;

  private static final double ORDINARY_SUPPORT = 5500;
  private static final double LOOK_ALIKE_SUPPORT = 7500;

  /** These put strangers near 0.03, and two photos of one person mostly between 0.1 and 0.35. */
  private static final double OFFSET = 0.04;

  private static final double SCALE = 3;

  private static final double HIGHEST_UNEQUAL = 0.99;

  /**
   * Where all may be an overlay, or one person who sat still under another light: enough to rank
   * first, and too little to match.
   */
  private static final double HIGHEST_DOUBTFUL = 0.062;

  /** What a stranger's evidence gains on average from the searches that an estimate leaves out. */
  private static final double ESTIMATE_SHORTFALL = 0.0022;

  private final Cells probe;
  private final Aligner direct;
  private final Aligner mirror;

  /**
   * A comparison with the face or its mirror image.
   *
   * @param support the blocks' total
   */
  private record View(CellCounts evidence, double total, boolean mirrored, int support) {}

  private CellProbe(Cells probe) {
    this.probe = probe;
    this.direct = Aligner.of(probe);
    this.mirror = Aligner.of(probe.mirror());
  }

  /** Prepares a probe. */
  public static CellProbe of(Cells probe) {
    return new CellProbe(probe);
  }

  /**
   * How alike the faces are: higher is more alike, and 1 is for equal cells alone. It is the same
   * on every JVM, and whichever face is the probe, since the cells that are sought in the other
   * face are always those of the less symmetric one.
   */
  public double score(Cells reference) {
    if (probe.equals(reference)) {
      return 1;
    }
    if (reference.precedes(probe)) {
      return better(
          fullView(direct, reference, false), fullView(mirror, reference, true), reference);
    }
    View plain = fullView(Aligner.briefly(reference), probe, false);
    View mirrored = fullView(Aligner.briefly(reference.mirror()), probe, true);
    return better(plain, mirrored, reference);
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
    View view =
        mirrored
            ? view(mirror.compareFaces(reference, mirrorBlocks, 1), true, mirrorBlocks)
            : view(direct.compareFaces(reference, blocks, 1), false, blocks);
    return toScore(view, view.support(), ESTIMATE_SHORTFALL, reference);
  }

  /**
   * Where the faces agree. Unlike the score, it always seeks the reference's cells in the probe.
   */
  public Agreement explain(Cells reference) {
    View plain = fullView(direct, reference, false);
    View mirrored = fullView(mirror, reference, true);
    View view = mirrored.total() > plain.total() ? mirrored : plain;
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

  private double better(View plain, View mirrored, Cells reference) {
    int support = Math.max(plain.support(), mirrored.support());
    return Math.max(
        toScore(plain, support, 0, reference), toScore(mirrored, support, 0, reference));
  }

  private static View fullView(Aligner aligner, Cells sought, boolean mirrored) {
    Shifts blocks = aligner.findBlocks(sought);
    return view(aligner.compareFaces(sought, blocks, SEARCHES), mirrored, blocks);
  }

  private static View view(CellCounts evidence, boolean mirrored, Shifts blocks) {
    return new View(
        evidence, evidence.total() - (mirrored ? MIRROR_COST : 0), mirrored, blocks.totalSupport());
  }

  private double toScore(View view, int support, double shortfall, Cells reference) {
    double lookAlike = (support - ORDINARY_SUPPORT) / (LOOK_ALIKE_SUPPORT - ORDINARY_SUPPORT);
    double cost = LOOK_ALIKE_COST * Math.max(0, Math.min(1, lookAlike));
    double level = SYMMETRY_SHARE * Math.min(probe.symmetry(), reference.symmetry());
    return Math.min(
        view.evidence().doubtful() ? HIGHEST_DOUBTFUL : HIGHEST_UNEQUAL,
        OFFSET + SCALE * (view.total() + shortfall - level) - cost);
  }
}
