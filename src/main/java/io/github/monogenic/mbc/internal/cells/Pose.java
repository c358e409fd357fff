package io.github.monogenic.mbc.internal.cells;

/**
 * How far each part of a reference has moved in a probe. Both dx and dy are a + b u + c v + d u^2,
 * where u and v run from -1 to 1 across and down the face. That covers a shift, a change of size, a
 * tilt and a turn of the head.
 */
final class Pose {
  private static final int TERMS = 4;

  /** Pulls all terms but the shift towards 0, relative to the total weight. */
  private static final double RIDGE = 0.015;

  /** A part that lies this far from the last fit, in squared pixels, has half its weight. */
  private static final double TOLERANCE = 20;

  private static final int SWEEPS = 8;

  private final double[] across;
  private final double[] down;

  private Pose(double[] across, double[] down) {
    this.across = across;
    this.down = down;
  }

  /**
   * Fits the parts' shifts by least squares, with the square of each one's support as its weight.
   * Rounds after the first trust the outliers less.
   */
  static Pose fit(Shifts shifts, int rounds) {
    Pose pose = new Pose(new double[TERMS], new double[TERMS]);
    for (int round = 0; round < rounds; round++) {
      pose = pose.refit(shifts, round == 0 ? 0 : 1 / TOLERANCE);
    }
    return pose;
  }

  /** The u or v of the middle of a part, of so many along a side. */
  static double coordinate(int part, int side) {
    return (2 * part + 1 - side) * (1.0 / side);
  }

  double dx(double u, double v) {
    return value(across, u, v);
  }

  double dy(double u, double v) {
    return value(down, u, v);
  }

  private static double value(double[] terms, double u, double v) {
    return terms[0] + terms[1] * u + terms[2] * v + terms[3] * square(u);
  }

  /** Centred, so that the terms are nearly orthogonal and a few sweeps solve for them. */
  private static double square(double u) {
    return u * u - 1.0 / 3;
  }

  private Pose refit(Shifts shifts, double distrust) {
    double[][] normal = new double[TERMS][TERMS + 2];
    int side = shifts.side();
    for (int column = 0; column < side; column++) {
      double u = coordinate(column, side);
      // Weighted sums down the column, within which u is constant.
      double ones = 0;
      double vs = 0;
      double vvs = 0;
      double xs = 0;
      double xvs = 0;
      double ys = 0;
      double yvs = 0;
      for (int row = 0, part = column; row < side; row++, part += side) {
        double v = coordinate(row, side);
        double dx = shifts.dx()[part];
        double dy = shifts.dy()[part];
        double offX = dx - dx(u, v);
        double offY = dy - dy(u, v);
        double support = Math.max(0, shifts.support()[part]);
        double weight = support * support / (1 + distrust * (offX * offX + 2 * offY * offY));
        ones += weight;
        vs += weight * v;
        vvs += weight * v * v;
        xs += weight * dx;
        xvs += weight * dx * v;
        ys += weight * dy;
        yvs += weight * dy * v;
      }
      double uu = square(u);
      add(normal, 0, ones, vs, u, uu);
      add(normal, 1, ones * u, vs * u, u, uu);
      add(normal, 2, vs, vvs, u, uu);
      add(normal, 3, ones * uu, vs * uu, u, uu);
      add(normal, TERMS, xs, xvs, u, uu);
      add(normal, TERMS + 1, ys, yvs, u, uu);
    }
    return new Pose(solve(normal, TERMS), solve(normal, TERMS + 1));
  }

  /** Adds to a column of the normal equations, from a weighted sum and the same sum times v. */
  private static void add(
      double[][] normal, int column, double sum, double timesV, double u, double uu) {
    normal[0][column] += sum;
    normal[1][column] += sum * u;
    normal[2][column] += timesV;
    normal[3][column] += sum * uu;
  }

  /** Gauss-Seidel sweeps, for the right-hand side in a column of the normal equations. */
  private static double[] solve(double[][] normal, int rightSide) {
    double[] terms = new double[TERMS];
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int i = 0; i < TERMS; i++) {
        double rest = normal[i][rightSide];
        for (int j = 0; j < TERMS; j++) {
          rest -= j == i ? 0 : normal[i][j] * terms[j];
        }
        // The 1 keeps the terms at 0 where nothing has any weight.
        terms[i] = rest * (1 / (1 + normal[i][i] + (i == 0 ? 0 : RIDGE * normal[0][0])));
      }
    }
    return terms;
  }
}
