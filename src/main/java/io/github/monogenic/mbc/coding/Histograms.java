package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.coding.HistogramLayout.Block;
import java.util.List;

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
    for (int block = 0, word = 0, seen = 0; block < blocks.size(); block++) {
      for (int end = word + blocks.get(block).bins() / Long.SIZE; word < end; word++) {
        seen += Long.bitCount(occupied[word]);
      }
      firstCounts[block + 1] = seen;
    }
  }

  /** Which bins are not empty: bin i is bit i % 64 of word i / 64. */
  public long[] occupied() {
    return occupied.clone();
  }

  /** A block's occupied bins in ascending order, numbered from the block's start. */
  public int[] bins(int block) {
    int[] bins = new int[firstCounts[block + 1] - firstCounts[block]];
    int first = blocks.get(block).start() / Long.SIZE;
    for (int word = 0, next = 0; next < bins.length; word++) {
      for (long bits = occupied[first + word]; bits != 0; bits &= bits - 1) {
        bins[next++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return bins;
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
}
