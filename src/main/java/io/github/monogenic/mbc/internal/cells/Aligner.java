package io.github.monogenic.mbc.internal.cells;

/** Lays references over one face, or over its mirror image: blocks first, then cells. */
final class Aligner {
  private static final int ROBUST_ROUNDS = 3;
  private static final ThreadLocal<Room> ROOM = ThreadLocal.withInitial(Room::new);
  private static final ThreadLocal<Room> MIRROR_ROOM = ThreadLocal.withInitial(Room::new);

  private final BlockSearch blocks;
  private final CellSearch cells;

  /** The arrays that an aligner works in. */
  private static final class Room {
    final long[][] blocks = BlockSearch.newRoom();
    final byte[][] samples = Samples.newRoom();
  }

  private Aligner(Cells probe, Room room) {
    this.blocks = new BlockSearch(probe, room.blocks);
    this.cells = new CellSearch(new Samples(probe, room.samples));
  }

  static Aligner of(Cells probe) {
    return new Aligner(probe, new Room());
  }

  static Aligner mirrored(Cells probe) {
    return of(probe.mirrorBriefly());
  }

  /** The same in arrays that this thread's next call reuses. */
  static Aligner briefly(Cells probe) {
    return new Aligner(probe, ROOM.get());
  }

  /** The same for the mirror image, in other such arrays. */
  static Aligner mirroredBriefly(Cells probe) {
    return new Aligner(probe.mirrorBriefly(), MIRROR_ROOM.get());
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

  /** Compares the cells again, all at the one shift that had the most evidence. */
  CellCounts compareFlat(Cells reference, CellCounts found) {
    return cells.count(reference, found.shifts().allLike(found.cellOfCommonShift()));
  }
}
