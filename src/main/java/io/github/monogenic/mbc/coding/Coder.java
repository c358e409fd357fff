package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;

/**
 * Gives each pixel of a face a code. Implement it to try other codes with the library's histograms,
 * BFLD, matching and evaluation; {@link LocalPatterns} makes the usual ones.
 *
 * <p>Implementations are thread-safe.
 */
public interface Coder {
  /** The groups of maps that {@link #code} returns. The same on every call. */
  List<Channel> channels();

  /** The maps of the first channel, then those of the second, and so on. */
  List<CodeMap> code(GrayImage face);
}
