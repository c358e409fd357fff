package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.image.GrayImage;

/** The Gabor wavelets as the papers print them, convolved in space with a periodic image. */
final class LiteralGabor {
  private static final double SIGMA = 2 * Math.PI;

  private final GrayImage image;

  LiteralGabor(GrayImage image) {
    this.image = GrayImage.of(image.width(), image.height(), Pixels.standardise(image.toArray()));
  }

  /** The real and imaginary parts of a filter's response at a pixel. */
  double[] at(int filter, int x, int y) {
    int scale = filter / 8;
    double k = Math.PI / 2 / Math.pow(2, scale / 2.0);
    double kx = k * Math.cos(filter % 8 * Math.PI / 8);
    double ky = k * Math.sin(filter % 8 * Math.PI / 8);
    int reach = (int) (4.5 * SIGMA / k);
    double[] sum = new double[2];
    for (int dy = -reach; dy <= reach; dy++) {
      for (int dx = -reach; dx <= reach; dx++) {
        double weight =
            k
                * k
                / (SIGMA * SIGMA)
                * Math.exp(-k * k * (dx * dx + dy * dy) / (2 * SIGMA * SIGMA))
                * image.at(
                    Math.floorMod(x - dx, image.width()), Math.floorMod(y - dy, image.height()));
        sum[0] += weight * (Math.cos(kx * dx + ky * dy) - Math.exp(-SIGMA * SIGMA / 2));
        sum[1] += weight * Math.sin(kx * dx + ky * dy);
      }
    }
    return sum;
  }

  double magnitude(int filter, int x, int y) {
    double[] response = at(filter, x, y);
    return Math.hypot(response[0], response[1]);
  }

  int quarter(int filter, int x, int y) {
    double[] response = at(filter, x, y);
    return (int) Math.floor(Math.atan2(response[1], response[0]) / (Math.PI / 2));
  }
}
