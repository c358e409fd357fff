package io.github.monogenic.mbc.internal.cells;

/** Lays references over one face, or over its mirror image: blocks first, then cells. */
final class Aligner {
  private static final int ROBUST_ROUNDS = 3;

  private final BlockSearch blocks;
  private final CellSearch cells;

  private Aligner(BlockSearch blocks, Samples samples) {
    this.blocks = blocks;
    this.cells = new CellSearch(samples);
  }

  static Aligner of(Cells probe) {
    return new Aligner(BlockSearch.of(probe), Samples.of(probe));
  }

  /** The same in arrays that this thread's next call reuses. */
  static Aligner briefly(Cells probe) {
    return new Aligner(BlockSearch.briefly(probe), Samples.briefly(probe));
  }

  Shifts findBlocks(Cells reference) {
    return blocks.find(reference);
  }

  /** Searches for the cells so many times, each near the pose that the last search gives. */
  CellCounts compare(Cells reference, Shifts blockShifts, int searches) {
    Shifts shifts = cells.find(reference, Pose.fit(blockShifts, ROBUST_ROUNDS));
    for (int search = 1; search < searches; search++) {
      shifts = cells.find(reference, Pose.fit(shifts, 1));
    }
    return cells.count(reference, shifts);
  }

  /** The same, without what lies over both faces. */
  CellCounts compareFaces(Cells reference, Shifts blockShifts, int searches) {
    CellCounts evidence = compare(reference, blockShifts, searches);
    Overlays.discount(evidence, blocks.unmovedAgreement(reference));
    return evidence;
  }
}
