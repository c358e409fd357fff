package io.github.monogenic.mbc.internal.pixels;

import java.util.Arrays;

/**
 * Stretches an image one output row at a time: down first, in loops over whole rows that the
 * compiler vectorises, and then across. Only the source rows under the filter are held as floats.
 */
public final class Resize {
  /** A filter taller than this converts its rows again, rather than hold most of a large image. */
  private static final int MAX_HELD_ROWS = 256;

  private final Pixels source;

  /** The source column at which held rows begin; it is outside the image. */
  private final int left;

  /** For each output column, its first place in a held row. */
  private final int[] firsts;

  /** For each tap, its weight in each output column. */
  private final float[][] taps;

  private final float[][] held;
  private final int[] heldRows;

  private Resize(Pixels source, int width, int rows) {
    this.source = source;
    double step = (double) source.width() / width;
    Cubic across = new Cubic(step);
    left = across.first(centre(0, step));
    firsts = new int[width];
    taps = new float[across.taps()][width];
    float[] weights = new float[taps.length];
    for (int x = 0; x < width; x++) {
      firsts[x] = across.first(centre(x, step)) - left;
      across.weigh(centre(x, step), weights, 0);
      for (int k = 0; k < taps.length; k++) {
        taps[k][x] = weights[k];
      }
    }
    held = new float[rows][firsts[width - 1] + taps.length];
    heldRows = new int[rows];
    Arrays.fill(heldRows, Integer.MIN_VALUE);
  }

  /** The source at another size. */
  public static Pixels render(Pixels source, int width, int height) {
    double step = (double) source.height() / height;
    Cubic down = new Cubic(step);
    Resize resize = new Resize(source, width, Math.min(down.taps(), MAX_HELD_ROWS));
    float[] weights = new float[down.taps()];
    float[] line = new float[resize.held[0].length];
    float[] row = new float[width];
    float[] out = new float[width * height];
    for (int y = 0; y < height; y++) {
      down.weigh(centre(y, step), weights, 0);
      resize.filterDown(down.first(centre(y, step)), weights, line);
      resize.filterAcross(line, row);
      System.arraycopy(row, 0, out, y * width, width);
    }
    return Pixels.of(width, height, out);
  }

  private static double centre(int pixel, double step) {
    return (pixel + 0.5) * step - 0.5;
  }

  private void filterDown(int top, float[] weights, float[] line) {
    Arrays.fill(line, 0);
    for (int k = 0; k < weights.length; k += 2) {
      if (weights[k] != 0 || weights[k + 1] != 0) {
        addRows(row(top + k), weights[k], row(top + k + 1), weights[k + 1], line);
      }
    }
  }

  private static void addRows(float[] a, float weightA, float[] b, float weightB, float[] line) {
    for (int x = 0; x < line.length; x++) {
      line[x] += a[x] * weightA + b[x] * weightB;
    }
  }

  private void filterAcross(float[] line, float[] row) {
    Arrays.fill(row, 0);
    for (int k = 0; k < taps.length; k += 4) {
      addFourTaps(line, k, row);
    }
  }

  private void addFourTaps(float[] line, int k, float[] row) {
    float[] a = taps[k];
    float[] b = taps[k + 1];
    float[] c = taps[k + 2];
    float[] d = taps[k + 3];
    for (int x = 0; x < row.length; x++) {
      int i = firsts[x] + k;
      row[x] += (line[i] * a[x] + line[i + 1] * b[x]) + (line[i + 2] * c[x] + line[i + 3] * d[x]);
    }
  }

  private float[] row(int y) {
    int slot = Math.floorMod(y, held.length);
    if (heldRows[slot] != y) {
      heldRows[slot] = y;
      source.copyRow(left, y, held[slot], 0, held[slot].length);
    }
    return held[slot];
  }
}
