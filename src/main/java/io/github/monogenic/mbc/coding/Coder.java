package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;
import java.util.Optional;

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

  /**
   * What tells this coder from others with the same channels: its parameters, such as {@code
   * radius=2}. Only templates of one identity can be compared, and a file opens only with a coder
   * of the identity that it was saved with.
   *
   * <p>Where this is empty, a coder is known by the codes that it gives a fixed test pattern. Give
   * an identity if those might differ between JVMs, as they can with {@link Math#exp} and its kin.
   */
  default Optional<String> identity() {
    return Optional.empty();
  }
}
