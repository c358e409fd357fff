package io.github.monogenic.mbc.internal.kernels;

import java.util.Arrays;

/** The kernels as plain loops. */
class PlainKernels implements Kernels {
  /**
   * The rows fetched at a time: few enough to stay in the first-level cache until they are used.
   */
  private static final int AHEAD = 128;

  /** Looking a byte up is quicker than converting it. */
  private static final float[] BYTE_VALUES = new float[256];

  static {
    for (int bits = 0; bits < BYTE_VALUES.length; bits++) {
      BYTE_VALUES[bits] = (byte) bits;
    }
  }

  /**
   * Java has no prefetch, but a tight loop of loads lets their cache misses overlap. Their result
   * goes here, so that the compiler keeps them.
   */
  @SuppressWarnings("UnusedVariable")
  private long sink;

  @Override
  public void unzip(float[] pairs, int count, float noise, float[] out, int at) {
    for (int i = 0; i < count; i++) {
      float a = pairs[2 * i];
      float b = pairs[2 * i + 1];
      out[at + i] = Math.abs(a) > noise ? a : 0;
      out[at + count + i] = Math.abs(b) > noise ? b : 0;
    }
  }

  @Override
  public void atLeastCentre(float[] values, int[] neighbours, int from, int to, byte[] patterns) {
    for (int i = from; i < to; i++) {
      float centre = values[i];
      int less = 0;
      for (int bit = 0; bit < 8; bit++) {
        // The sign of the difference, since a branch here is a coin toss. Adding 0 clears -0.
        less |= Float.floatToRawIntBits(values[i + neighbours[bit]] - centre + 0f) >>> 31 << bit;
      }
      patterns[i] = (byte) ~less;
    }
  }

  @Override
  public void joinBytes(
      byte[] low, byte[] high, int first, int stride, int width, int mask, char[] codes) {
    for (int from = first, to = 0; to < codes.length; from += stride, to += width) {
      for (int x = 0; x < width; x++) {
        codes[to + x] = (char) ((high[from + x] << 8 | (low[from + x] & 0xFF)) & mask);
      }
    }
  }

  @Override
  public void smooth(int[] values, int before, int after, int from, int to, int[] out) {
    for (int i = from; i < to; i++) {
      out[i] = (values[i + before] + 2 * values[i] + values[i + after]) >> 2;
    }
  }

  @Override
  public void addSigns(int[] values, int first, Quadrature pair, int bit, int[] bits) {
    int floor = 2 * pair.oddNoise() * pair.evenNoise();
    for (int i = 0; i < bits.length; i++) {
      int odd = pair.odd(values, first + i) * pair.evenNoise();
      int even = pair.even(values, first + i) * pair.oddNoise();
      int oddSize = Math.abs(odd);
      int evenSize = Math.abs(even);
      int oddCounts = ((floor - 2 * oddSize) & (evenSize - 2 * oddSize)) >>> 31;
      int evenCounts = ((floor - 2 * evenSize) & (oddSize - 2 * evenSize)) >>> 31;
      bits[i] |= (Quadrature.signs(odd, even) | oddCounts << 16 | evenCounts << 17) << bit;
    }
  }

  @Override
  public void bestVotes(int[] table, int side, int[] handicaps, int[] best) {
    int run = handicaps.length;
    int down = (side + 2) * run;
    int sums = (side + 2) * down;
    for (int row = 0; row < side; row++) {
      for (int i = 0, at = row * down; i < down; i++) {
        table[sums + i] = table[at + i] + table[at + down + i] + table[at + 2 * down + i];
      }
      for (int column = 0, at = sums; column < side; column++, at += run) {
        int most = Integer.MIN_VALUE;
        for (int i = 0; i < run; i++) {
          int sum = table[at + i] + table[at + run + i] + table[at + 2 * run + i];
          most = Math.max(most, handicaps[i] + sum);
        }
        best[row * side + column] = most;
      }
    }
  }

  @Override
  public void sumRows(float[] panel, int[] rows, float[] weights, float[] out, int at) {
    float[] sums = new float[PANEL];
    for (int i = 0; i < rows.length; i++) {
      int row = rows[i] * PANEL;
      float weight = weights[i];
      for (int j = 0; j < PANEL; j++) {
        sums[j] += weight * panel[row + j];
      }
    }
    System.arraycopy(sums, 0, out, at, PANEL);
  }

  @Override
  public void sumPackedRows(int[] panel, int[] rows, float[] weights, float[] out, int at) {
    Arrays.fill(out, at, at + PANEL, 0);
    int fetched = 0;
    for (int from = 0; from < rows.length; from += AHEAD) {
      int to = Math.min(rows.length, from + AHEAD);
      for (int i = from; i < to; i++) {
        fetched ^= panel[rows[i] * PACKED] ^ panel[rows[i] * PACKED + PACKED - 1];
      }
      addPacked(panel, rows, weights, from, to, out, at);
    }
    sink = fetched;
  }

  void addPacked(int[] panel, int[] rows, float[] weights, int from, int to, float[] out, int at) {
    for (int j = 0; j < PACKED; j++) {
      float a = out[at + j];
      float b = out[at + j + PACKED];
      float c = out[at + j + 2 * PACKED];
      float d = out[at + j + 3 * PACKED];
      for (int i = from; i < to; i++) {
        int four = panel[rows[i] * PACKED + j];
        float weight = weights[i];
        a += weight * BYTE_VALUES[four & 0xFF];
        b += weight * BYTE_VALUES[four >> 8 & 0xFF];
        c += weight * BYTE_VALUES[four >> 16 & 0xFF];
        d += weight * BYTE_VALUES[four >>> 24];
      }
      out[at + j] = a;
      out[at + j + PACKED] = b;
      out[at + j + 2 * PACKED] = c;
      out[at + j + 3 * PACKED] = d;
    }
  }

  @Override
  public void dots(byte[] probe, byte[] entries, int[] out) {
    for (int entry = 0; entry < out.length; entry++) {
      int start = entry * probe.length;
      int sum = 0;
      for (int i = 0; i < probe.length; i++) {
        sum += probe[i] * entries[start + i];
      }
      out[entry] = sum;
    }
  }

  @Override
  public void addBitRows(long[] table, int words, int[] rows, long[] lowBits, long[] eights) {
    long fetched = 0;
    for (int from = 0; from < rows.length; from += AHEAD) {
      int to = Math.min(rows.length, from + AHEAD);
      for (int i = from; i < to; i++) {
        fetched ^= table[rows[i]] ^ table[rows[i] + words - 1];
      }
      addColumns(table, words, rows, from, to, lowBits, eights);
    }
    sink = fetched;
  }

  void addColumns(
      long[] table, int words, int[] rows, int from, int to, long[] lowBits, long[] eights) {
    for (int word = 0; word < words; word++) {
      long ones = lowBits[word];
      long twos = lowBits[words + word];
      long fours = lowBits[2 * words + word];
      for (int i = from; i < to; i += 8) {
        long carries = 0;
        for (int j = 0; j < 8; j += 4) {
          long a = table[rows[i + j] + word];
          long b = table[rows[i + j + 1] + word];
          long c = table[rows[i + j + 2] + word];
          long d = table[rows[i + j + 3] + word];
          long first = majority(ones, a, b);
          long second = majority(ones ^ a ^ b, c, d);
          long four = majority(twos, first, second);
          ones ^= a ^ b ^ c ^ d;
          twos ^= first ^ second;
          carries |= fours & four;
          fours ^= four;
        }
        eights[(i >> 3) * words + word] = carries;
      }
      lowBits[word] = ones;
      lowBits[words + word] = twos;
      lowBits[2 * words + word] = fours;
    }
  }

  private static long majority(long a, long b, long c) {
    return (a & b) | ((a ^ b) & c);
  }
}
