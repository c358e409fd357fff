package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.coding.HistogramLayout.Block;
import io.github.monogenic.mbc.internal.kernels.Bits;
import java.util.List;
import java.util.Objects;

/**
 * One face's counts of codes. Most bins are empty, so it holds a bit for each bin and two bytes for
 * each occupied one: about 170 KB with the default preset. Immutable and thread-safe.
 */
public final class Histograms {
  /** Counts stop here, which only a region of more pixels can reach. */
  public static final int MAX_COUNT = Character.MAX_VALUE;

  private final List<Block> blocks;
  private final long[] occupied;
  private final char[] counts;
  private final int[] firstCounts;

  Histograms(HistogramLayout layout, long[] occupied, char[] counts) {
    this.blocks = layout.blocks();
    this.occupied = occupied;
    this.counts = counts;
    this.firstCounts = new int[blocks.size() + 1];
    for (int block = 0; block < blocks.size(); block++) {
      firstCounts[block + 1] =
          firstCounts[block] + Bits.count(occupied, firstWord(block), endWord(block));
    }
  }

  /** Which bins are not empty: bin i is bit i % 64 of word i / 64. */
  public long[] occupied() {
    return occupied.clone();
  }

  /** A block's occupied bins in ascending order, numbered from the block's start. */
  public int[] bins(int block) {
    return Bits.positions(occupied, firstWord(block), endWord(block), 0);
  }

  /** The counts in those bins. */
  public int[] counts(int block) {
    int first = firstCounts[block];
    int[] own = new int[firstCounts[block + 1] - first];
    for (int i = 0; i < own.length; i++) {
      own[i] = counts[first + i];
    }
    return own;
  }

  /** The count in the one of those bins that has a position in {@link #bins}. */
  public int count(int block, int position) {
    int first = firstCounts[block];
    return counts[first + Objects.checkIndex(position, firstCounts[block + 1] - first)];
  }

  private int firstWord(int block) {
    return blocks.get(block).start() / Long.SIZE;
  }

  private int endWord(int block) {
    return firstWord(block) + blocks.get(block).bins() / Long.SIZE;
  }
}
