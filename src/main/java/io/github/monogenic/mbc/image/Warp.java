package io.github.monogenic.mbc.image;

/**
 * Renders a turned face in two passes of one-dimensional filtering (Catmull and Smith 1980): along
 * the source's rows to where the output's columns cross them, and then down those columns. Each
 * direction is filtered once, so a turned face is as sharp as a resized one.
 */
final class Warp {
  /** Positions are rounded to 1/128 of a pixel, so that their weights can be looked up. */
  private static final int PHASE_BITS = 7;

  private static final int PHASES = 1 << PHASE_BITS;

  /** Positions advance in fixed point. */
  private static final int FRACTION_BITS = 32;

  private static final double ONE = 1L << FRACTION_BITS;

  private final double step;
  private final Cubic cubic;
  private final float[] weights;

  private Warp(double step) {
    this.step = step;
    cubic = new Cubic(step);
    weights = new float[PHASES * cubic.taps()];
    for (int phase = 0; phase < PHASES; phase++) {
      cubic.weigh((double) phase / PHASES, weights, phase * cubic.taps());
    }
  }

  static GrayImage render(GrayImage source, Placement at) {
    int width = at.width();
    int height = at.height();
    double slant = at.xv() / at.yv();
    Warp across = new Warp(at.xu() - slant * at.yu());
    Warp down = new Warp(at.yv());

    double drop = at.yu() * (width - 1);
    int top = down.cubic.first(at.y() + Math.min(0, drop));
    int rows = down.reach(Math.abs(drop) + down.step * (height - 1));
    float[] line = new float[across.reach(across.step * (width - 1))];
    float[] columns = new float[Math.multiplyExact(width, rows)];
    for (int row = 0; row < rows; row++) {
      double x = at.x() + slant * (top + row - at.y());
      int left = across.cubic.first(x);
      source.copyRow(left, top + row, line);
      across.filter(line, x - left, width, columns, row, rows);
    }

    float[] out = new float[width * height];
    for (int u = 0; u < width; u++) {
      down.filter(columns, u * rows + at.yAt(u, 0) - top, height, out, u, width);
    }
    return new GrayImage(width, height, new Pixels.Floats(out));
  }

  /** How many source pixels the filter may touch as it moves by a distance. */
  private int reach(double distance) {
    return (int) distance + cubic.taps() + 2;
  }

  private void filter(float[] line, double start, int count, float[] out, int offset, int stride) {
    long position = (long) ((start + 0.5 / PHASES) * ONE);
    long advance = (long) (step * ONE);
    int before = cubic.first(0);
    for (int i = 0; i < count; i++, position += advance) {
      int first = (int) (position >> FRACTION_BITS) + before;
      int phase = (int) (position >> (FRACTION_BITS - PHASE_BITS)) & (PHASES - 1);
      out[offset + i * stride] = sum(line, first, phase * cubic.taps());
    }
  }

  private float sum(float[] line, int first, int offset) {
    float sum = fourTaps(line, first, offset);
    if (cubic.taps() > 4) {
      // Apart from the loop, which costs more to enter than to run for the usual steps, up to 2.
      sum += fourTaps(line, first + 4, offset + 4);
      for (int k = 8; k < cubic.taps(); k += 4) {
        sum += fourTaps(line, first + k, offset + k);
      }
    }
    return sum;
  }

  private float fourTaps(float[] line, int i, int k) {
    return (line[i] * weights[k] + line[i + 1] * weights[k + 1])
        + (line[i + 2] * weights[k + 2] + line[i + 3] * weights[k + 3]);
  }
}
