package io.github.monogenic.mbc.image;

/** Renders a turned face, one output pixel at a time. */
final class Warp {
  private Warp() {}

  static GrayImage render(GrayImage image, Placement at) {
    float[] out = new float[at.width() * at.height()];
    double sx = Math.max(1, Math.hypot(at.xu(), at.xv()));
    double sy = Math.max(1, Math.hypot(at.yu(), at.yv()));
    for (int v = 0; v < at.height(); v++) {
      for (int u = 0; u < at.width(); u++) {
        double cx = at.xAt(u, v);
        double cy = at.yAt(u, v);
        double sum = 0;
        double total = 0;
        for (int y = (int) Math.ceil(cy - 2 * sy); y < cy + 2 * sy; y++) {
          double wy = kernel((y - cy) / sy);
          int row = Math.max(0, Math.min(image.height() - 1, y));
          for (int x = (int) Math.ceil(cx - 2 * sx); x < cx + 2 * sx; x++) {
            double w = wy * kernel((x - cx) / sx);
            sum += w * image.at(Math.max(0, Math.min(image.width() - 1, x)), row);
            total += w;
          }
        }
        out[v * at.width() + u] = (float) Math.max(0, sum / total);
      }
    }
    return GrayImage.of(at.width(), at.height(), out);
  }

  private static double kernel(double distance) {
    double t = Math.abs(distance);
    return t < 1 ? (1.5 * t - 2.5) * t * t + 1 : ((-0.5 * t + 2.5) * t - 4) * t + 2;
  }
}
