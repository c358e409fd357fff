package io.github.monogenic.mbc.image;

/**
 * Where a rendered face lies in its image: its pixel (u, v) comes from {@code (x + xu u + xv v, y +
 * yu u + yv v)}.
 */
record Placement(
    int width, int height, double x, double xu, double xv, double y, double yu, double yv) {

  static Placement of(Eyes eyes, Framing framing) {
    double span = framing.eyeSpan() * framing.width();
    double xu = (eyes.right().x() - eyes.left().x()) / span;
    double yu = (eyes.right().y() - eyes.left().y()) / span;
    double xv = -yu * framing.squeeze();
    double yv = xu * framing.squeeze();
    // The left eye in the rendered face. Shares run from the edge, half a pixel before centre 0.
    double u = (framing.width() - span) / 2 - 0.5;
    double v = framing.eyeLevel() * framing.height() - 0.5;
    double x = eyes.left().x() - xu * u - xv * v;
    double y = eyes.left().y() - yu * u - yv * v;
    return new Placement(framing.width(), framing.height(), x, xu, xv, y, yu, yv);
  }

  double xAt(double u, double v) {
    return x + xu * u + xv * v;
  }

  double yAt(double u, double v) {
    return y + yu * u + yv * v;
  }

  /** The upright box of the same centre and size. */
  Box box() {
    double across = width * Math.sqrt(xu * xu + yu * yu);
    double down = height * Math.sqrt(xv * xv + yv * yv);
    double u = (width - 1) / 2.0;
    double v = (height - 1) / 2.0;
    return new Box(
        (int) Math.round(xAt(u, v) + 0.5 - across / 2),
        (int) Math.round(yAt(u, v) + 0.5 - down / 2),
        (int) Math.round(across),
        (int) Math.round(down));
  }
}
