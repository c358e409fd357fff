package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.BLOCKS;
import static io.github.monogenic.mbc.internal.cells.Cells.COUNTED;
import static io.github.monogenic.mbc.internal.cells.Cells.PIXELS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;
import static io.github.monogenic.mbc.internal.cells.Cells.SIGNS;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.kernels.Kernels;
import io.github.monogenic.mbc.internal.kernels.Quadrature;
import java.util.Arrays;

/**
 * The signs of a face's third and fourth differences, along four directions and at three scales.
 * All arithmetic after the square roots is in integers.
 *
 * <p>The image is held as its even columns, then its odd ones, so that the samples of a row are
 * adjacent.
 */
final class Planes {
  private static final int MARGIN = 12;
  private static final int ROW = PIXELS / 2 + MARGIN;
  private static final int ROWS = PIXELS + 2 * MARGIN;
  private static final int ODD = ROW * (ROWS + 4);

  /** Where the margin starts, after two spare rows that smoothing may read. */
  private static final int FIRST = 2 * ROW;

  private static final int END = ODD + FIRST + ROW * ROWS;

  /** The brightest pixel's root becomes 255 of these. */
  private static final int GREY_LEVEL = 256;

  private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

  /** About what white noise of one grey level gives in each plane of the two finer scales. */
  private static final int[][] NOISE = {
    {106, 106, 85, 75, 155, 230, 155, 230}, {64, 68, 60, 62, 93, 153, 93, 153}
  };

  private static final ThreadLocal<int[][]> SCRATCH =
      ThreadLocal.withInitial(
          () -> new int[][] {new int[2 * ODD], new int[2 * ODD], new int[PIXELS * ROW]});

  private static final ThreadLocal<float[]> ROOTS =
      ThreadLocal.withInitial(() -> new float[PIXELS * PIXELS]);

  private final Kernels kernels = Kernels.fastest();
  private final int[] image = SCRATCH.get()[0];
  private final int[] spare = SCRATCH.get()[1];

  /** For each sample, its signs in the low half, and in the high half which of them count. */
  private final int[] bits = SCRATCH.get()[2];

  private Planes() {}

  /** Writes the signs, the bits that count, the coarse samples and the light. */
  static void write(GrayImage face, long[] words) {
    if (face.width() != PIXELS || face.height() != PIXELS) {
      throw new IllegalArgumentException("the second stage needs a 112x112 face, not a " + face);
    }
    Planes planes = new Planes();
    planes.takeRoots(face);
    planes.writeLight(words);
    planes.smoothFinely();
    Arrays.fill(planes.bits, 0);
    planes.addScale(0);
    planes.smoothMore();
    planes.addScale(1);
    planes.writeSamples(words);
    planes.smoothMore();
    planes.writeCoarse(words);
  }

  private static int position(int x, int y) {
    return FIRST + (x & 1) * ODD + (y + MARGIN) * ROW + ((x + MARGIN) >> 1);
  }

  /** Negative pixels count as black. The margin mirrors the face. */
  private void takeRoots(GrayImage face) {
    float[] pixels = ROOTS.get();
    for (int y = 0; y < PIXELS; y++) {
      face.copyRow(0, y, pixels, y * PIXELS, PIXELS);
    }
    float brightest = Float.MIN_NORMAL;
    for (float pixel : pixels) {
      if (pixel > brightest) {
        brightest = pixel;
      }
    }
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = 255 * GREY_LEVEL * (float) Math.sqrt(Math.max(0, pixels[i]) / brightest);
    }
    for (int y = 0; y < PIXELS; y++) {
      int to = position(0, y);
      for (int x = 0; x < PIXELS / 2; x++) {
        image[to + x] = (int) pixels[y * PIXELS + 2 * x];
        image[to + x + ODD] = (int) pixels[y * PIXELS + 2 * x + 1];
      }
      for (int x = 0; x < MARGIN; x++) {
        image[position(-1 - x, y)] = image[position(x, y)];
        image[position(PIXELS + x, y)] = image[position(PIXELS - 1 - x, y)];
      }
    }
    for (int x = -MARGIN; x < 2 - MARGIN; x++) {
      for (int y = 0; y < MARGIN; y++) {
        System.arraycopy(image, position(x, y), image, position(x, -1 - y), ROW);
        System.arraycopy(image, position(x, PIXELS - 1 - y), image, position(x, PIXELS + y), ROW);
      }
    }
  }

  private void writeLight(long[] words) {
    int side = PIXELS / BLOCKS;
    for (int place = 0; place < Light.PLACES; place++) {
      int corner = position(side * (1 + place % Light.SIDE), side * (1 + place / Light.SIDE));
      int sum = 0;
      for (int row = corner; row < corner + side * ROW; row += ROW) {
        for (int at = row; at < row + side / 2; at++) {
          sum += image[at] + image[at + ODD];
        }
      }
      Light.put(words, place, sum / (side * side * GREY_LEVEL));
    }
  }

  /** By 0 3 1 and 1 2 1 across, then twice by 1 2 1 down. */
  private void smoothFinely() {
    kernels.smooth(image, 0, ODD, FIRST, ODD, spare);
    kernels.smooth(image, 0, 1 - ODD, ODD, END, spare);
    kernels.smooth(spare, ODD - 1, ODD, FIRST, ODD, image);
    kernels.smooth(spare, -ODD, 1 - ODD, ODD, END, image);
    kernels.smooth(image, -ROW, ROW, FIRST, END, spare);
    kernels.smooth(spare, -ROW, ROW, FIRST, END, image);
  }

  /** By 1 0 2 0 1 each way. */
  private void smoothMore() {
    kernels.smooth(image, -1, 1, FIRST, END, spare);
    kernels.smooth(spare, -2 * ROW, 2 * ROW, FIRST, END, image);
  }

  private void addScale(int scale) {
    for (int direction = 0; direction < DIRECTIONS.length; direction++) {
      Quadrature pair =
          pair(
              direction,
              0,
              scale + 1,
              NOISE[scale][2 * direction],
              NOISE[scale][2 * direction + 1]);
      kernels.addSigns(image, position(0, 0), pair, 8 * scale + 2 * direction, bits);
    }
  }

  /** The differences along a direction in steps of some pixels, about a pixel of column x. */
  private static Quadrature pair(int direction, int x, int step, int oddNoise, int evenNoise) {
    int dx = step * DIRECTIONS[direction][0];
    int dy = step * DIRECTIONS[direction][1];
    int centre = position(x, 0);
    return new Quadrature(
        position(x - dx, -dy) - centre,
        position(x + dx, dy) - centre,
        position(x + 2 * dx, 2 * dy) - centre,
        oddNoise,
        evenNoise);
  }

  private void writeSamples(long[] words) {
    for (int y = 0; y < PIXELS; y++) {
      for (int column = 0; column < SIDE; column++) {
        int at = y * ROW + 4 * column;
        long even = Integer.toUnsignedLong(bits[at]) | (long) bits[at + 2] << 32;
        long odd = Integer.toUnsignedLong(bits[at + 1]) | (long) bits[at + 3] << 32;
        long low = Cells.EVEN_SAMPLES;
        words[SIGNS + y * SIDE + column] = (even & low) | (odd & low) << 16;
        words[COUNTED + y * SIDE + column] = (even & ~low) >>> 16 | (odd & ~low);
      }
    }
  }

  private void writeCoarse(long[] words) {
    for (int direction = 0; direction < DIRECTIONS.length; direction++) {
      Quadrature pair = pair(direction, 1, 3, 0, 0);
      for (int y = 0; y < 4 * BLOCKS; y++) {
        for (int x = 0; x < 4 * BLOCKS; x++) {
          int at = position(4 * x + 1, 4 * y + 2);
          long signs = Quadrature.signs(pair.odd(image, at), pair.even(image, at));
          words[BlockSearch.wordOf(x, y)] |= signs << (BlockSearch.bitOf(x, y) + 2 * direction);
        }
      }
    }
  }
}
