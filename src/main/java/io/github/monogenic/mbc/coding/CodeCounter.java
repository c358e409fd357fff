package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.coding.HistogramLayout.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts one face's codes, a region at a time, so that the dense counts stay in the cache. */
final class CodeCounter {
  private final HistogramLayout layout;
  private final Grid grid;
  private final List<List<CodeMap>> mapsByChannel = new ArrayList<>();
  private final int[] dense;
  private final long[] occupied;
  private char[] counts;
  private int size;

  CodeCounter(HistogramLayout layout, List<CodeMap> maps) {
    this.layout = layout;
    this.grid = layout.grid();
    int expected = layout.channels().stream().mapToInt(Channel::maps).sum();
    if (maps.size() != expected) {
      throw new IllegalArgumentException(
          "the coder's channels have " + expected + " maps, but it gave " + maps.size());
    }
    int from = 0;
    for (Channel channel : layout.channels()) {
      List<CodeMap> own = maps.subList(from, from + channel.maps());
      own.forEach(map -> requireFit(map, channel));
      mapsByChannel.add(own);
      from += channel.maps();
    }
    this.dense = new int[layout.channels().stream().mapToInt(Channel::bins).max().orElseThrow()];
    this.occupied = new long[layout.bins() / Long.SIZE];
    this.counts = new char[layout.bins() / 4];
  }

  Histograms count() {
    int word = 0;
    for (Region region : layout.regions()) {
      List<CodeMap> maps = mapsByChannel.get(region.channel());
      for (int i = 0; i < maps.size(); i++) {
        add(maps.get(i), i, region, null, word);
        if (layout.isFolded()) {
          add(maps.get(i), i, layout.opposite(region), layout.codeMirror(region.channel()), word);
        }
      }
      int words = layout.channels().get(region.channel()).bins() / Long.SIZE;
      collect(word, words);
      word += words;
    }
    return new Histograms(layout, occupied, Arrays.copyOf(counts, size));
  }

  private void add(CodeMap map, int index, Region region, int @Nullable [] mirror, int word) {
    char[] codes = map.codes();
    int base = index << map.bits();
    int left = grid.left(region.column(), map.width());
    int right = grid.right(region.column(), map.width());
    int bottom = grid.top(region.row() + 1, map.height());
    for (int y = grid.top(region.row(), map.height()); y < bottom; y++) {
      for (int at = y * map.width() + left, end = at + right - left; at < end; at++) {
        int bin = mirror == null ? base + codes[at] : mirror[base + codes[at]];
        dense[bin]++;
        occupied[word + (bin >> 6)] |= 1L << bin;
      }
    }
  }

  /** Moves the region's counts from the dense array to the list, and leaves the array clear. */
  private void collect(int first, int words) {
    if (size + words * Long.SIZE > counts.length) {
      counts = Arrays.copyOf(counts, 2 * size + words * Long.SIZE);
    }
    int next = size;
    for (int word = 0; word < words; word++) {
      for (long bits = occupied[first + word]; bits != 0; bits &= bits - 1) {
        int bin = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        counts[next++] = (char) Math.min(dense[bin], Histograms.MAX_COUNT);
        dense[bin] = 0;
      }
    }
    size = next;
  }

  private void requireFit(CodeMap map, Channel channel) {
    if (map.bits() != channel.bits()) {
      throw new IllegalArgumentException(
          "channel %s has %d-bit codes, but its map has %d-bit ones"
              .formatted(channel.name(), channel.bits(), map.bits()));
    }
    grid.requireRoom(map.width(), map.height());
  }
}
