package io.github.monogenic.mbc.internal;

import java.util.Arrays;

/** The kernels as plain loops. */
class PlainKernels implements Kernels {
  @Override
  public void unzip(float[] pairs, float noise, float[] out, int at) {
    int count = pairs.length / 2;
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
    for (int i = 0; i < rows.length; i++) {
      int row = rows[i] * PACKED;
      float weight = weights[i];
      for (int j = 0; j < PACKED; j++) {
        int four = panel[row + j];
        out[at + j] += weight * (byte) four;
        out[at + j + PACKED] += weight * (byte) (four >> 8);
        out[at + j + 2 * PACKED] += weight * (byte) (four >> 16);
        out[at + j + 3 * PACKED] += weight * (four >> 24);
      }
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
    Arrays.fill(lowBits, 0);
    for (int i = 0; i < rows.length; i += 8) {
      for (int word = 0; word < words; word++) {
        long ones = lowBits[word];
        long twos = lowBits[words + word];
        long fours = lowBits[2 * words + word];
        long carries = 0;
        for (int j = i; j < i + 8; j += 4) {
          long a = table[rows[j] + word];
          long b = table[rows[j + 1] + word];
          long c = table[rows[j + 2] + word];
          long d = table[rows[j + 3] + word];
          long first = majority(ones, a, b);
          long second = majority(ones ^ a ^ b, c, d);
          long four = majority(twos, first, second);
          ones ^= a ^ b ^ c ^ d;
          twos ^= first ^ second;
          carries |= fours & four;
          fours ^= four;
        }
        lowBits[word] = ones;
        lowBits[words + word] = twos;
        lowBits[2 * words + word] = fours;
        eights[i / 8 * words + word] = carries;
      }
    }
  }

  private static long majority(long a, long b, long c) {
    return (a & b) | ((a ^ b) & c);
  }
}
