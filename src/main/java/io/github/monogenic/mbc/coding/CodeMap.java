package io.github.monogenic.mbc.coding;

import io.github.monogenic.mbc.internal.support.Require;
import java.util.Objects;
import java.util.function.IntBinaryOperator;

/** A code for each pixel of a rectangle. Immutable and thread-safe; two bytes a pixel. */
public final class CodeMap {
  private final int width;
  private final int height;
  private final int bits;
  private final char[] codes;

  CodeMap(int width, int height, int bits, char[] codes) {
    this.width = width;
    this.height = height;
    this.bits = bits;
    this.codes = codes;
  }

  /** A map of the codes that a function gives for each x and y, all within so many bits. */
  public static CodeMap of(int width, int height, int bits, IntBinaryOperator codeAt) {
    Require.inRange("width", width, 1, 1024);
    Require.inRange("height", height, 1, 1024);
    Require.inRange("bits", bits, 1, 16);
    char[] codes = new char[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int code = codeAt.applyAsInt(x, y);
        if (code >>> bits != 0) {
          throw new IllegalArgumentException(
              "the code at %d,%d is %d, which does not fit %d bits".formatted(x, y, code, bits));
        }
        codes[y * width + x] = (char) code;
      }
    }
    return new CodeMap(width, height, bits, codes);
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** The bits in a code. */
  public int bits() {
    return bits;
  }

  /** The code of a pixel. */
  public int at(int x, int y) {
    return codes[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
  }

  char[] codes() {
    return codes;
  }
}
