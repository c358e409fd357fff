package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.coding.HistogramLayout.Region;
import io.github.monogenic.mbc.internal.kernels.Bits;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts one face's codes, a region at a time, so that the dense counts stay in the cache. */
final class CodeCounter {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final HistogramLayout layout;
  private final boolean counting;
  private final char[] gathered;
  private final byte[] seen;
  private final Grid grid;
  private final List<List<CodeMap>> mapsByChannel = new ArrayList<>();
  private final int[] dense;
  private final int[] positions;
  private final long[] occupied;
  private char[] counts;
  private int size;

  CodeCounter(HistogramLayout layout, List<CodeMap> maps, boolean counting) {
    this.layout = layout;
    this.counting = counting;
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
    int codes = maps.stream().mapToInt(map -> map.width() * map.height()).sum();
    this.counts = new char[counting ? Math.min(layout.bins() / 3, codes) : 0];
    this.positions = new int[counting ? dense.length + Bits.RUN : 0];
    this.seen = new byte[dense.length];
    this.gathered =
        new char
            [maps.stream()
                .mapToInt(map -> map.width() * (map.height() / grid.rows() + 1))
                .max()
                .orElseThrow()];
  }

  /** Which bins are occupied. */
  long[] occupied() {
    int word = 0;
    for (Region region : layout.regions()) {
      List<CodeMap> maps = mapsByChannel.get(region.channel());
      for (int i = 0; i < maps.size(); i++) {
        add(maps.get(i), i, region, null);
        if (layout.isFolded()) {
          add(maps.get(i), i, layout.opposite(region), layout.codeMirror(region.channel()));
        }
      }
      int words = layout.channels().get(region.channel()).bins() / Long.SIZE;
      packSeen(word, words);
      if (counting) {
        collect(word, words);
      }
      word += words;
    }
    return occupied;
  }

  Histograms histograms() {
    long[] bins = occupied();
    return new Histograms(layout, bins, Arrays.copyOf(counts, size));
  }

  private void add(CodeMap map, int index, Region region, int @Nullable [] mirror) {
    char[] codes = map.codes();
    int base = index << map.bits();
    int left = grid.left(region.column(), map.width());
    int columns = grid.right(region.column(), map.width()) - left;
    int bottom = grid.top(region.row() + 1, map.height());
    // The region's rows end to end: one long loop costs less than many short ones.
    int pixels = 0;
    for (int y = grid.top(region.row(), map.height()); y < bottom; y++, pixels += columns) {
      System.arraycopy(codes, y * map.width() + left, gathered, pixels, columns);
    }
    if (mirror == null && !counting) {
      for (int i = 0; i < pixels; i++) {
        seen[base + gathered[i]] = 1;
      }
    } else {
      for (int i = 0; i < pixels; i++) {
        int bin = mirror == null ? base + gathered[i] : mirror[base + gathered[i]];
        seen[bin] = 1;
        dense[bin]++;
      }
    }
  }

  /**
   * Moves the marks from bytes to bits. Setting bits directly would make each wait for the last.
   */
  private void packSeen(int first, int words) {
    for (int word = 0; word < words; word++) {
      long bits = 0;
      for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
        long marks = (long) EIGHT_BYTES.get(seen, word * Long.SIZE + shift);
        // The product gathers the lowest bit of each byte in the top byte.
        bits |= ((marks * 0x0102040810204080L) >>> 56) << shift;
      }
      occupied[first + word] = bits;
    }
    Arrays.fill(seen, 0, words * Long.SIZE, (byte) 0);
  }

  /** Moves the region's counts from the dense array to the list, and leaves the array clear. */
  private void collect(int first, int words) {
    if (size + words * Long.SIZE > counts.length) {
      counts = Arrays.copyOf(counts, 2 * size + words * Long.SIZE);
    }
    int bins = Bits.writePositions(occupied, first, first + words, 0, positions);
    for (int i = 0; i < bins; i++) {
      counts[size + i] = (char) Math.min(dense[positions[i]], Histograms.MAX_COUNT);
      dense[positions[i]] = 0;
    }
    size += bins;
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
