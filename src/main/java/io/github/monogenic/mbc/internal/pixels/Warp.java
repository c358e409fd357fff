package io.github.monogenic.mbc.internal.pixels;

/**
 * Renders a turned face in two passes of one-dimensional filtering (Catmull and Smith 1980): along
 * the source's rows to where the output's columns cross them, and then down those columns. Each
 * direction is filtered once, so a turned face is as sharp as a resized one.
 */
public final class Warp {
  /** Positions are rounded to 1/128 of a pixel, so that their weights can be looked up. */
  private static final int PHASE_BITS = 7;

  private static final int PHASES = 1 << PHASE_BITS;

  /** Positions advance in fixed point. */
  private static final int FRACTION_BITS = 32;

  private static final double ONE = 1L << FRACTION_BITS;

  /** The most values held between the passes, which take a strip of columns at a time. */
  private static final int STRIP_VALUES = 3072;

  /** A narrower strip would spend its time reading the pixels beside it. */
  private static final int MIN_STRIP_COLUMNS = 8;

  private final double step;
  private final long advance;
  private final Cubic cubic;
  private final float[] weights;

  private Warp(double step) {
    this.step = step;
    advance = (long) (step * ONE);
    cubic = new Cubic(step);
    weights = new float[PHASES * cubic.taps()];
    for (int phase = 0; phase < PHASES; phase++) {
      cubic.weigh((double) phase / PHASES, weights, phase * cubic.taps());
    }
  }

  /** The part of a source that a placement covers. */
  public static Pixels render(Pixels source, Placement at) {
    int width = at.width();
    int height = at.height();
    double slant = at.xv() / at.yv();
    Warp across = new Warp(at.xu() - slant * at.yu());
    Warp down = new Warp(at.yv());

    double drop = at.yu() * (width - 1);
    int top = down.cubic.first(at.y() + Math.min(0, drop));
    int rows = down.reach(Math.abs(drop) + down.step * (height - 1));
    int strip = Math.min(width, Math.max(MIN_STRIP_COLUMNS, STRIP_VALUES / rows));
    float[] line = new float[across.reach(across.step * (strip - 1))];
    float[] columns = new float[Math.multiplyExact(strip, rows)];
    float[] out = new float[width * height];
    for (int first = 0; first < width; first += strip) {
      int count = Math.min(strip, width - first);
      for (int row = 0; row < rows; row++) {
        double x = at.x() + slant * (top + row - at.y());
        int left = across.cubic.first(x);
        long start = fixed(x - left) + first * across.advance;
        int skipped = across.firstTap(start);
        source.copyRow(left + skipped, top + row, line, 0, line.length);
        across.filter(line, start - whole(skipped), count, columns, row, rows);
      }
      for (int u = first; u < first + count; u++) {
        long start = fixed(u * rows + at.yAt(u, 0) - top) - whole(first * rows);
        down.filter(columns, start, height, out, u, width);
      }
    }
    return Pixels.of(width, height, out);
  }

  /** A position in fixed point, moved by half a phase so that cutting it short rounds it. */
  private static long fixed(double position) {
    return (long) ((position + 0.5 / PHASES) * ONE);
  }

  private static long whole(int pixels) {
    return (long) pixels << FRACTION_BITS;
  }

  private int firstTap(long position) {
    return (int) (position >> FRACTION_BITS) + 1 - cubic.taps() / 2;
  }

  /** How many source pixels the filter may touch as it moves by a distance. */
  private int reach(double distance) {
    return (int) distance + cubic.taps() + 2;
  }

  private void filter(float[] line, long start, int count, float[] out, int offset, int stride) {
    long position = start;
    for (int i = 0; i < count; i++, position += advance) {
      int phase = (int) (position >> (FRACTION_BITS - PHASE_BITS)) & (PHASES - 1);
      out[offset + i * stride] = sum(line, firstTap(position), phase * cubic.taps());
    }
  }

  private float sum(float[] line, int first, int offset) {
    float sum = fourTaps(line, first, offset);
    if (cubic.taps() > 4) {
      // Steps of up to 2 are usual and need 8 taps, which are quicker to add outside a loop.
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
