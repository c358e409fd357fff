package io.github.monogenic.mbc.internal.cascade;

import java.util.List;

/** One stage of a cascade: a window passes if its trees' votes add up to the threshold. */
record Stage(float threshold, List<Tree> trees) {
  /** Votes as the first of its two splits that holds, and {@code otherwise} if neither does. */
  record Tree(Split first, Split second, float otherwise) {}

  /**
   * Holds if the weighted sum of two or three rectangles is below the threshold times the window's
   * contrast.
   */
  record Split(List<Rectangle> rectangles, float threshold, float vote) {}

  /** Cells of a window. A diagonal rectangle hangs from its corner (x, y), turned by 45 degrees. */
  record Rectangle(int x, int y, int width, int height, boolean diagonal, float weight) {}
}
