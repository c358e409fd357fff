package io.github.monogenic.mbc.internal.cells;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * The cells as docs/second-stage.md describes them, a bit at a time and with no thought of speed.
 */
final class LiteralCells {
  private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
  private static final int[] NOISE = {
    106, 106, 85, 75, 155, 230, 155, 230, 64, 68, 60, 62, 93, 153, 93, 153
  };
  private static final int MARGIN = 20;

  /** By plane, row and sample: 1 for a positive value and -1 for any other. */
  final int[][][] signs = new int[16][112][56];

  final boolean[][][] counted = new boolean[16][112][56];
  final int[][][] coarse = new int[8][28][28];
  final int[] light = new int[25];
  double symmetry;
  boolean periodic;

  static LiteralCells of(GrayImage face) {
    LiteralCells cells = new LiteralCells();
    IntBinaryOperator roots = roots(face);
    IntBinaryOperator means =
        table((x, y) -> (roots.applyAsInt(x, y) * 3 + roots.applyAsInt(x + 1, y)) / 4);
    IntBinaryOperator fine = smooth(smooth(smooth(means, 1, 0), 0, 1), 0, 1);
    IntBinaryOperator middle = smooth(smooth(fine, 2, 0), 0, 2);
    cells.measureLight(roots);
    cells.sample(fine, 0);
    cells.sample(middle, 1);
    cells.sampleCoarsely(smooth(smooth(middle, 2, 0), 0, 2));
    cells.discountLines();
    cells.discountPeriod();
    double evidence = new LiteralScore(cells, cells.mirror(), 2).evidence();
    cells.symmetry = Math.round(Math.max(0, evidence) * 65536) / 65536.0;
    return cells;
  }

  private static IntBinaryOperator roots(GrayImage face) {
    float most = 0;
    for (float pixel : face.toArray()) {
      most = Math.max(most, pixel);
    }
    float brightest = most;
    return table(
        (x, y) ->
            (int) (65280 * (float) Math.sqrt(Math.max(0, face.at(fold(x), fold(y))) / brightest)));
  }

  private static int fold(int at) {
    return at < 0 ? -1 - at : at > 111 ? 223 - at : at;
  }

  private static IntBinaryOperator smooth(IntBinaryOperator image, int dx, int dy) {
    return table(
        (x, y) ->
            (image.applyAsInt(x - dx, y - dy)
                    + 2 * image.applyAsInt(x, y)
                    + image.applyAsInt(x + dx, y + dy))
                / 4);
  }

  private static IntBinaryOperator table(IntBinaryOperator image) {
    int[][] values = new int[112 + 2 * MARGIN + 4][112 + 2 * MARGIN + 4];
    for (int y = -MARGIN; y < 112 + MARGIN; y++) {
      for (int x = -MARGIN; x < 112 + MARGIN; x++) {
        values[y + MARGIN + 2][x + MARGIN + 2] = image.applyAsInt(x, y);
      }
    }
    return (x, y) -> values[y + MARGIN + 2][x + MARGIN + 2];
  }

  private static int difference(IntBinaryOperator image, int plane, int step, int x, int y) {
    int[] weights = plane % 2 == 0 ? new int[] {-1, 2, 0, -2, 1} : new int[] {1, -4, 6, -4, 1};
    int[] direction = DIRECTIONS[plane / 2 % 4];
    int sum = 0;
    for (int i = -2; i <= 2; i++) {
      sum +=
          weights[i + 2]
              * image.applyAsInt(x + i * step * direction[0], y + i * step * direction[1]);
    }
    return sum;
  }

  private void sample(IntBinaryOperator image, int scale) {
    for (int plane = 8 * scale; plane < 8 * scale + 8; plane++) {
      for (int y = 0; y < 112; y++) {
        for (int x = 0; x < 56; x++) {
          double value = (double) difference(image, plane, scale + 1, 2 * x, y) / NOISE[plane];
          double other =
              (double) difference(image, plane ^ 1, scale + 1, 2 * x, y) / NOISE[plane ^ 1];
          signs[plane][y][x] = value > 0 ? 1 : -1;
          counted[plane][y][x] = Math.abs(value) > Math.max(1, Math.abs(other) / 2);
        }
      }
    }
  }

  private void measureLight(IntBinaryOperator roots) {
    for (int y = 16; y < 96; y++) {
      for (int x = 16; x < 96; x++) {
        light[(y / 16 - 1) * 5 + x / 16 - 1] += roots.applyAsInt(x, y);
      }
    }
    Arrays.setAll(light, block -> light[block] / 256 / 256);
  }

  private void sampleCoarsely(IntBinaryOperator image) {
    for (int plane = 0; plane < 8; plane++) {
      for (int y = 0; y < 28; y++) {
        for (int x = 0; x < 28; x++) {
          coarse[plane][y][x] = difference(image, plane, 3, 4 * x + 1, 4 * y + 2) > 0 ? 1 : -1;
        }
      }
    }
  }

  /** At a pixel of an even column. Outside the face, the nearest sample's. */
  int sign(int plane, int x, int y) {
    return signs[plane][Math.max(0, Math.min(111, y))][Math.max(0, Math.min(110, x)) / 2];
  }

  boolean counts(int plane, int x, int y) {
    return x >= 0 && x < 112 && y >= 0 && y < 112 && counted[plane][y][x / 2];
  }

  private void discountLines() {
    for (int plane = 0; plane < 16; plane++) {
      for (int y = 0; y < 112; y++) {
        for (int x = 0; x < 112; x += 2) {
          for (int[] along : DIRECTIONS) {
            int reach = along[0] * along[1] == 0 ? 6 : 4;
            boolean changes = false;
            for (int i = -reach; i <= reach; i += 2) {
              changes |= sign(plane, x + i * along[0], y + i * along[1]) != sign(plane, x, y);
            }
            counted[plane][y][x / 2] &= changes;
          }
        }
      }
    }
  }

  private void discountPeriod() {
    int[] period = {0, 0};
    double most = -1;
    for (int dy = 0; dy <= 16; dy++) {
      for (int dx = dy == 0 ? 0 : -16; dx <= 16; dx += 2) {
        if (Math.hypot(dx, dy) >= 6 && selfAgreement(dx, dy, 17) > most) {
          most = selfAgreement(dx, dy, 17);
          period = new int[] {dx, dy};
        }
      }
    }
    periodic = selfAgreement(period[0], period[1], 1) > 0.06;
    for (int plane = 0; periodic && plane < 16; plane++) {
      for (int y = 0; y < 112; y++) {
        for (int x = 0; x < 112; x += 2) {
          counted[plane][y][x / 2] &=
              sign(plane, x + period[0], y + period[1]) != sign(plane, x, y)
                  && sign(plane, x - period[0], y - period[1]) != sign(plane, x, y);
        }
      }
    }
  }

  private double selfAgreement(int dx, int dy, int rowStep) {
    double sum = 0;
    int bits = 0;
    for (int plane = 0; plane < 16; plane++) {
      for (int y = 8; y < 96; y += rowStep) {
        for (int x = 16; x < 96; x += 2, bits++) {
          if (counts(plane, x, y) && counts(plane, x + dx, y + dy)) {
            sum += sign(plane, x, y) * sign(plane, x + dx, y + dy);
          }
        }
      }
    }
    return sum / bits;
  }

  /** The diagonals change places, and the third difference across changes sign. */
  LiteralCells mirror() {
    LiteralCells mirror = new LiteralCells();
    for (int plane = 0; plane < 16; plane++) {
      int from = plane % 8 < 4 ? plane : plane ^ 2;
      int factor = plane % 8 == 0 ? -1 : 1;
      for (int y = 0; y < 112; y++) {
        for (int x = 0; x < 56; x++) {
          mirror.signs[plane][y][x] = factor * signs[from][y][55 - x];
          mirror.counted[plane][y][x] = counted[from][y][55 - x];
          if (plane < 8 && x < 28 && y < 28) {
            mirror.coarse[plane][y][x] = factor * coarse[from][y][27 - x];
          }
        }
      }
    }
    return mirror;
  }

  long[] words() {
    long[] words = new long[2 * 1568 + 98 + 4 + 1];
    for (int plane = 0; plane < 16; plane++) {
      for (int y = 0; y < 112; y++) {
        for (int x = 0; x < 56; x++) {
          int bit = (y * 56 + x) * 16 + plane;
          set(words, bit, signs[plane][y][x] > 0);
          set(words, 1568 * 64 + bit, counted[plane][y][x]);
          if (plane < 8 && x < 28 && y < 28) {
            int sample = (y / 4 * 7 + x / 4) * 16 + y % 4 * 4 + x % 4;
            set(words, 2 * 1568 * 64 + sample * 8 + plane, coarse[plane][y][x] > 0);
          }
        }
      }
    }
    for (int bit = 0; bit < 25 * 8; bit++) {
      set(words, (2 * 1568 + 98) * 64 + bit, (light[bit / 8] >> (bit % 8) & 1) == 1);
    }
    words[words.length - 1] = Math.round(symmetry * 65536);
    return words;
  }

  private static void set(long[] words, int bit, boolean value) {
    words[bit / 64] |= (value ? 1L : 0L) << (bit % 64);
  }
}
