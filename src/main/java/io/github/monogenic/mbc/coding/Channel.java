package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.internal.support.Require;
import java.util.function.IntUnaryOperator;

/**
 * Code maps that are scored together, such as MBC-A at every scale. An immutable value.
 *
 * @param name what the codes are. Templates made under different names cannot be compared
 * @param maps how many maps there are, 1 to 256
 * @param bits the bits in a code, 6 to 12
 * @param weight the channel's share of the fused score, relative to the other channels'
 * @param mirror takes {@code map << bits | code} to what the same pixel gets in the face's mirror
 *     image. Applied twice it must change nothing
 */
public record Channel(String name, int maps, int bits, double weight, IntUnaryOperator mirror) {
  /** Checks the ranges, and the mirror on every code. */
  public Channel {
    Require.inRange("the maps of channel " + name, maps, 1, 256);
    Require.inRange("the bits of channel " + name, bits, 6, 12);
    Require.inRange("the weight of channel " + name, weight, 1e-9, 1e9);
    for (int bin = 0; bin < maps << bits; bin++) {
      int image = mirror.applyAsInt(bin);
      if (image < 0 || image >= maps << bits || mirror.applyAsInt(image) != bin) {
        throw new IllegalArgumentException(
            "the mirror of channel " + name + " does not take " + bin + " there and back");
      }
    }
  }

  /** The bins in one region's histogram: one for each code of each map. */
  public int bins() {
    return maps << bits;
  }
}
