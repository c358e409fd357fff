package io.github.monogenic.mbc.internal.quality;

/** A histogram of grey levels. */
final class Greys {
  private final short[] counts;
  private final int total;

  Greys(short[] counts, int total) {
    this.counts = counts;
    this.total = total;
  }

  /** The least grey that a share of the pixels do not exceed. */
  int quantile(double share) {
    int grey = 0;
    for (int seen = counts[0]; seen < share * total; seen += counts[grey]) {
      grey++;
    }
    return grey;
  }

  double shareBelow(double grey) {
    int seen = 0;
    for (int i = 0; i < grey; i++) {
      seen += counts[i];
    }
    return (double) seen / total;
  }
}
