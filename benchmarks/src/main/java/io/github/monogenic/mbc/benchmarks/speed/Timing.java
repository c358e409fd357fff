package io.github.monogenic.mbc.benchmarks.speed;

/**
 * What one call of a job costs.
 *
 * @param allocated bytes on the Java heap
 * @param peakHeap the most bytes that a collection left in use
 */
record Timing(Estimate seconds, double allocated, double peakHeap) {
  static String asSize(double bytes) {
    Estimate size = new Estimate(bytes, Double.NaN);
    return bytes >= 1e9
        ? size.times(1e-9) + " GB"
        : bytes >= 1e6 ? size.times(1e-6) + " MB" : size.times(1e-3) + " KB";
  }

  @Override
  public String toString() {
    return seconds.asTime();
  }
}
