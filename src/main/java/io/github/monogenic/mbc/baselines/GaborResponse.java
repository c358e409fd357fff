package io.github.monogenic.mbc.baselines;

/**
 * What is kept of one filter's complex response, row by row. Squared magnitudes compare as
 * magnitudes do, and a quarter turn is two signs, so no root or angle is taken. For one thread.
 */
final class GaborResponse {
  final float[] energy;

  /** Bit 0 is set where the real part is negative, and bit 1 where the imaginary part is. */
  final byte[] signs;

  private final int width;

  /** What is not wanted stays empty, and costs nothing. */
  GaborResponse(GaborBank bank, boolean wantsEnergy, boolean wantsSigns) {
    width = bank.width();
    energy = new float[wantsEnergy ? width * bank.height() : 0];
    signs = new byte[wantsSigns ? width * bank.height() : 0];
  }

  /** Takes row y from complex values, of which so many come before it. */
  void put(int y, float[] row, int skipped) {
    int to = y * width;
    if (energy.length > 0) {
      for (int x = 0; x < width; x++) {
        float real = row[2 * (skipped + x)];
        float imaginary = row[2 * (skipped + x) + 1];
        energy[to + x] = real * real + imaginary * imaginary;
      }
    }
    if (signs.length > 0) {
      for (int x = 0; x < width; x++) {
        signs[to + x] =
            (byte) (sign(row[2 * (skipped + x)]) | sign(row[2 * (skipped + x) + 1]) << 1);
      }
    }
  }

  private static int sign(float value) {
    return Float.floatToRawIntBits(value) >>> 31;
  }
}
