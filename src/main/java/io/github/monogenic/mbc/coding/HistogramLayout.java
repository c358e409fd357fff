package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.internal.support.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The bins of a face's histograms (Eq. 21), in order: by channel, block, region within the block,
 * map and code. Blocks and regions run row by row.
 *
 * <p>Immutable and thread-safe. Counting is one pass over the code maps.
 */
public final class HistogramLayout {
  /** The most bins that a face may have: 38 times the default preset's. */
  public static final int MAX_BINS = 1 << 24;

  /**
   * A run of bins that BFLD learns as one.
   *
   * @param channel the position of its channel
   * @param start its first bin
   * @param bins how many bins it has
   * @param depth where its row lies, from 0 for the top to 1 for the bottom; 0.5 for an only row
   */
  public record Block(int channel, int start, int bins, double depth) {}

  /** A channel's histogram in one region, by the region's row and column in the whole grid. */
  record Region(int channel, int row, int column) {}

  private final List<Channel> channels;
  private final Grid grid;
  private final boolean folded;
  private final int blockColumns;
  private final int[] channelStarts;
  private final List<int[]> mirrors;
  private final List<Block> blocks;
  private final List<Region> regions = new ArrayList<>();

  private HistogramLayout(List<Channel> channels, Grid grid, boolean folded) {
    Require.inRange("the number of channels", channels.size(), 1, 16);
    long regionBins = channels.stream().mapToLong(Channel::bins).sum();
    Require.inRange(
        "the number of bins (regions x maps x codes)",
        (double) regionBins * grid.rows() * grid.columns(),
        1,
        MAX_BINS);
    this.channels = List.copyOf(channels);
    this.grid = grid;
    this.folded = folded;
    this.blockColumns = folded ? (grid.blockColumns() + 1) / 2 : grid.blockColumns();
    this.channelStarts = new int[channels.size() + 1];
    this.mirrors =
        channels.stream().map(c -> IntStream.range(0, c.bins()).map(c.mirror()).toArray()).toList();
    this.blocks =
        IntStream.range(0, channels.size()).mapToObj(this::layOut).flatMap(List::stream).toList();
  }

  /** A histogram for every region of the grid. */
  public static HistogramLayout of(List<Channel> channels, Grid grid) {
    return new HistogramLayout(channels, grid, false);
  }

  /**
   * The histograms of the face and its mirror image, added. The sum is symmetric, so only the
   * blocks of the left half, and any in the middle, are kept.
   */
  public HistogramLayout folded() {
    return new HistogramLayout(channels, grid, true);
  }

  /**
   * Counts the codes of a face's maps.
   *
   * @throws IllegalArgumentException if the maps are not those of the channels, or are too small
   */
  public Histograms count(List<CodeMap> maps) {
    return new CodeCounter(this, maps, true).histograms();
  }

  /**
   * Which bins {@link #count} would fill, in a third of the time: bin i is bit i % 64 of word i /
   * 64.
   */
  public long[] occupied(List<CodeMap> maps) {
    return new CodeCounter(this, maps, false).occupied();
  }

  /** The channels. */
  public List<Channel> channels() {
    return channels;
  }

  /** The blocks of all channels. */
  public List<Block> blocks() {
    return blocks;
  }

  /** The number of bins, a multiple of 64. */
  public int bins() {
    return channelStarts[channels.size()];
  }

  /** Each channel's first bin, then the number of bins: all multiples of 64. */
  public int[] channelStarts() {
    return channelStarts.clone();
  }

  /** The first bin of a channel's histogram in a region, by its place in the whole grid. */
  public int start(int channel, int row, int column) {
    int rows = grid.regionRows();
    int columns = grid.regionColumns();
    Require.inRange("the region's row", row, 0, grid.rows() - 1);
    Require.inRange("the region's column", column, 0, blockColumns * columns - 1);
    int block = row / rows * blockColumns + column / columns;
    int position = (block * rows + row % rows) * columns + column % columns;
    return channelStarts[channel] + position * channels.get(channel).bins();
  }

  /** A channel's share of the fused score (Eq. 25). The shares add up to 1. */
  public double share(int channel) {
    return channels.get(channel).weight() / channels.stream().mapToDouble(Channel::weight).sum();
  }

  /**
   * For each bin, the one that holds its count in the mirror image's histograms, so that no face is
   * filtered twice. Folded histograms are their own mirror image.
   */
  public int[] mirror() {
    int[] images = new int[bins()];
    for (Region region : regions) {
      int from = start(region);
      int to = folded ? from : start(opposite(region));
      int[] codes = mirrors.get(region.channel());
      for (int code = 0; code < codes.length; code++) {
        images[from + code] = to + (folded ? code : codes[code]);
      }
    }
    return images;
  }

  Grid grid() {
    return grid;
  }

  boolean isFolded() {
    return folded;
  }

  List<Region> regions() {
    return regions;
  }

  Region opposite(Region region) {
    return new Region(region.channel(), region.row(), grid.columns() - 1 - region.column());
  }

  int[] codeMirror(int channel) {
    return mirrors.get(channel);
  }

  private int start(Region region) {
    return start(region.channel(), region.row(), region.column());
  }

  private List<Block> layOut(int channel) {
    List<Block> own = new ArrayList<>();
    int rows = grid.regionRows();
    int columns = grid.regionColumns();
    int bins = rows * columns * channels.get(channel).bins();
    int start = channelStarts[channel];
    for (int block = 0; block < grid.blockRows() * blockColumns; block++, start += bins) {
      int blockRow = block / blockColumns;
      double depth = grid.blockRows() == 1 ? 0.5 : blockRow / (grid.blockRows() - 1.0);
      own.add(new Block(channel, start, bins, depth));
      int top = blockRow * rows;
      int left = block % blockColumns * columns;
      for (int i = 0; i < rows * columns; i++) {
        regions.add(new Region(channel, top + i / columns, left + i % columns));
      }
    }
    channelStarts[channel + 1] = start;
    return own;
  }
}
