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
  private record View(CellCounts cells, double evidence, boolean mirrored, int support) {
    static View of(Aligner aligner, Cells sought, boolean mirrored) {
      return of(aligner, sought, mirrored, aligner.findBlocks(sought), SEARCHES);
    }

    static View of(Aligner aligner, Cells sought, boolean mirrored, Shifts blocks, int searches) {
      CellCounts cells = aligner.compare(sought, blocks, searches);
      return new View(cells, cells.total(), mirrored, blocks.totalSupport());
    }

    double netEvidence() {
      return evidence - (mirrored ? MIRROR_COST : 0);
    }
  }

  private CellProbe(Cells probe) {
    this.probe = probe;
    this.direct = Aligner.of(probe);
    this.mirror = Aligner.mirrored(probe);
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
    return reference.precedes(probe)
        ? score(reference, probe, direct, mirror)
        : score(probe, reference, Aligner.briefly(reference), Aligner.mirroredBriefly(reference));
  }

  /**
   * An approximation of the score, with the same mean for strangers. It lets the blocks choose
   * between the face and its mirror image, searches for the cells once, and does not look for
   * overlays.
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
            ? View.of(mirror, reference, true, mirrorBlocks, 1)
            : View.of(direct, reference, false, blocks, 1);
    double level = SYMMETRY_SHARE * Math.min(probe.symmetry(), reference.symmetry());
    return toScore(view.netEvidence() + ESTIMATE_SHORTFALL - level, view.support());
  }

  /**
   * Where the faces agree. Unlike the score, it always seeks the reference's cells in the probe.
   */
  public Agreement explain(Cells reference) {
    View view = better(View.of(direct, reference, false), View.of(mirror, reference, true));
    double[] parts = view.cells().parts();
    Shifts shifts = view.cells().shifts();
    return new Agreement(
        SIDE,
        SIDE,
        IntStream.range(0, parts.length)
            .mapToObj(i -> new Agreement.Cell(SCALE * parts[i], shifts.dx()[i], shifts.dy()[i]))
            .toList(),
        view.mirrored());
  }

  /** Seeks one face's cells in the other face and in its mirror image. */
  private static double score(Cells sought, Cells other, Aligner direct, Aligner mirror) {
    View plain = View.of(direct, sought, false);
    View mirrored = View.of(mirror, sought, true);
    View best = better(plain, mirrored);
    double level = SYMMETRY_SHARE * sought.symmetry();
    double score =
        toScore(best.netEvidence() - level, Math.max(plain.support(), mirrored.support()));
    if (Overlays.isUnderAnyCeiling(score)) {
      return score;
    }
    Overlays overlays =
        Overlays.measure(
            best.cells(),
            (best.mirrored() ? mirror : direct).compareFlat(sought, best.cells()),
            (best.mirrored() ? plain : mirrored).evidence() - level,
            plain.support() + mirrored.support(),
            Light.change(sought, other));
    return overlays.limit(score);
  }

  private static View better(View plain, View mirrored) {
    return mirrored.netEvidence() > plain.netEvidence() ? mirrored : plain;
  }

  private static double toScore(double evidence, int support) {
    double lookAlike = (support - ORDINARY_SUPPORT) / (LOOK_ALIKE_SUPPORT - ORDINARY_SUPPORT);
    double cost = LOOK_ALIKE_COST * Math.max(0, Math.min(1, lookAlike));
    return Math.min(HIGHEST_UNEQUAL, OFFSET + SCALE * evidence - cost);
  }
}
