package io.github.monogenic.mbc.internal.cells;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One face's cells sought in another, as docs/second-stage.md describes it, a bit at a time. */
final class LiteralScore {
  private interface Vote {
    int of(int column, int row, int dx, int dy);
  }

  private record Found(int column, int row, double u, double v, int dx, int dy, int support) {}

  private final LiteralCells sought;
  private final LiteralCells other;
  private final int[] compared = new int[196];
  private final int[] net = new int[196];
  private Found[] found;
  final int blockSupport;

  LiteralScore(LiteralCells sought, LiteralCells other, int searches) {
    this.sought = sought;
    this.other = other;
    found = choose(7, new int[] {24, 4, 12, 4}, 0.6, this::blockVote);
    blockSupport = Arrays.stream(found).mapToInt(Found::support).sum();
    for (int search = 0; search < searches; search++) {
      found = findCells(fit(search == 0 ? 3 : 1));
    }
    for (int cell = 0; cell < 196; cell++) {
      Found at = found[cell];
      for (int bit = 0; bit < 256 && isInside(at.column, at.row, at.dx, at.dy); bit++) {
        int plane = bit % 16;
        int x = 8 * at.column + bit / 16 % 4 * 2;
        int y = 8 * at.row + bit / 64 * 2;
        if (sought.counts(plane, x, y) && other.counts(plane, x + at.dx, y + at.dy)) {
          compared[cell]++;
          net[cell] += sought.sign(plane, x, y) * other.sign(plane, x + at.dx, y + at.dy);
        }
      }
    }
  }

  static double score(LiteralCells a, LiteralCells b) {
    LiteralCells sought = a.symmetry < b.symmetry ? a : b;
    LiteralCells other = a.symmetry < b.symmetry ? b : a;
    LiteralScore plain = new LiteralScore(sought, other, 2);
    LiteralScore mirrored = new LiteralScore(sought, other.mirror(), 2);
    double level = 0.04 - 0.9 * sought.symmetry - lookAlike(plain, mirrored);
    return Math.max(plain.capped(level), mirrored.capped(level - 3 * 0.003));
  }

  static double estimate(LiteralCells probe, LiteralCells reference) {
    LiteralScore plain = new LiteralScore(reference, probe, 1);
    LiteralScore mirrored = new LiteralScore(reference, probe.mirror(), 1);
    double level =
        0.04
            + 3 * 0.0022
            - 0.9 * Math.min(probe.symmetry, reference.symmetry)
            - lookAlike(plain, mirrored);
    return mirrored.blockSupport > plain.blockSupport
        ? mirrored.capped(level - 3 * 0.003)
        : plain.capped(level);
  }

  private static double lookAlike(LiteralScore plain, LiteralScore mirrored) {
    double support = Math.max(plain.blockSupport, mirrored.blockSupport);
    return support <= 5500 ? 0 : support >= 7500 ? 0.025 : 0.025 * (support - 5500) / 2000;
  }

  private int blockVote(int column, int row, int dx, int dy) {
    int sum = 0;
    for (int bit = 0; bit < 128; bit++) {
      int x = 4 * column + bit / 8 % 4;
      int y = 4 * row + bit / 32;
      int there = x + dx / 4;
      int down = y + dy / 4;
      boolean inside = there >= 0 && there < 28 && down >= 0 && down < 28;
      int chequer = (there + down) % 2 == 0 ? 1 : -1;
      sum += sought.coarse[bit % 8][y][x] * (inside ? other.coarse[bit % 8][down][there] : chequer);
    }
    return sum / 2;
  }

  private int cellVote(int column, int row, int dx, int dy) {
    int sum = 0;
    for (int bit = 0; bit < 256; bit++) {
      int x = 8 * column + bit / 16 % 4 * 2;
      int y = 8 * row + bit / 64 * 2;
      sum += sought.sign(bit % 16, x, y) * other.sign(bit % 16, x + dx, y + dy);
    }
    return sum / 2;
  }

  private static boolean isInside(int column, int row, int dx, int dy) {
    int x = 8 * column + 4 + dx;
    int y = 8 * row + 4 + dy;
    return x >= 0 && x <= 112 && y >= 0 && y <= 112;
  }

  private Found[] findCells(double[][] pose) {
    int[][] xs = new int[14][14];
    int[][] ys = new int[14][14];
    for (int row = 0; row < 14; row++) {
      for (int column = 0; column < 14; column++) {
        double[] terms = terms((column - 6.5) / 7, (row - 6.5) / 7);
        xs[row][column] = 2 * (int) Math.rint(dot(pose[0], terms) / 2);
        ys[row][column] = (int) Math.rint(dot(pose[1], terms));
      }
    }
    Vote vote =
        (c, r, dx, dy) ->
            isInside(c, r, xs[r][c], ys[r][c]) ? cellVote(c, r, xs[r][c] + dx, ys[r][c] + dy) : 0;
    Found[] cells = choose(14, new int[] {4, 2, 3, 1}, 6, vote);
    for (int cell = 0; cell < 196; cell++) {
      Found at = cells[cell];
      int x = xs[at.row][at.column];
      int y = ys[at.row][at.column];
      int support = isInside(at.column, at.row, x, y) ? at.support : 0;
      cells[cell] = new Found(at.column, at.row, at.u, at.v, x + at.dx, y + at.dy, support);
    }
    return cells;
  }

  /** The window is a reach and a step across, then the same down. The last of equal shifts wins. */
  private static Found[] choose(int side, int[] window, double cost, Vote vote) {
    Found[] best = new Found[side * side];
    for (int dx = -window[0]; dx <= window[0]; dx += window[1]) {
      for (int dy = -window[2]; dy <= window[2]; dy += window[3]) {
        int[][] votes = new int[side + 2][side + 2];
        for (int part = 0; part < best.length; part++) {
          votes[part / side + 1][part % side + 1] = vote.of(part % side, part / side, dx, dy);
        }
        for (int part = 0; part < best.length; part++) {
          int column = part % side;
          int row = part / side;
          int support = -(int) (cost * Math.sqrt(dx * dx + 2.25 * dy * dy));
          for (int near = 0; near < 9; near++) {
            support += votes[row + near / 3][column + near % 3];
          }
          if (best[part] == null || support >= best[part].support) {
            double u = (2 * column + 1.0) / side - 1;
            best[part] = new Found(column, row, u, (2 * row + 1.0) / side - 1, dx, dy, support);
          }
        }
      }
    }
    return best;
  }

  private double[][] fit(int rounds) {
    double[][] pose = new double[2][4];
    for (int round = 0; round < rounds; round++) {
      double[][] normal = new double[4][4];
      double[][] right = new double[2][4];
      for (Found part : found) {
        double[] terms = terms(part.u, part.v);
        double off =
            Math.pow(part.dx - dot(pose[0], terms), 2)
                + 2 * Math.pow(part.dy - dot(pose[1], terms), 2);
        double weight = Math.pow(Math.max(0, part.support), 2) / (round == 0 ? 1 : 1 + off / 20);
        for (int i = 0; i < 4; i++) {
          right[0][i] += weight * terms[i] * part.dx;
          right[1][i] += weight * terms[i] * part.dy;
          for (int j = 0; j < 4; j++) {
            normal[i][j] += weight * terms[i] * terms[j];
          }
        }
      }
      for (int i = 3; i >= 0; i--) {
        normal[i][i] += 1 + (i == 0 ? 0 : 0.015 * normal[0][0]);
      }
      pose = new double[2][4];
      for (int step = 0; step < 8 * 4; step++) {
        int i = step % 4;
        for (int axis = 0; axis < 2; axis++) {
          pose[axis][i] += (right[axis][i] - dot(normal[i], pose[axis])) / normal[i][i];
        }
      }
    }
    return pose;
  }

  private static double[] terms(double u, double v) {
    return new double[] {1, u, v, u * u - 1.0 / 3};
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  private double capped(double level) {
    return Math.min(isDoubtful() ? 0.062 : 0.99, level + 3 * evidence(true));
  }

  private boolean isDoubtful() {
    long unmoved = IntStream.range(0, 196).filter(this::isUnmoved).count();
    long suspects = IntStream.range(0, 196).filter(c -> isUnmoved(c) && isSuspect(c)).count();
    double limit = coarseAgreement() + 0.24;
    long leading =
        IntStream.range(0, 196).filter(c -> net[c] >= limit * (compared[c] + 10)).count();
    return coarseAgreement() < 0.75
        && unmoved >= 134
        && ((suspects >= 6 && under(0.3) >= 40) || leading > 98);
  }

  double evidence(boolean withoutOverlays) {
    boolean wary = withoutOverlays && coarseAgreement() < 0.75 && !isDoubtful();
    double sum = 0;
    double weights = 0;
    double allWeights = 0;
    for (int cell = 0; cell < 196; cell++) {
      double weight = 1 - 0.85 * found[cell].u * found[cell].u;
      allWeights += weight;
      if (!(wary && under(0.15) >= 40 && isNearASuspect(cell))) {
        sum += weight * Math.min(net[cell] - 0.2 * compared[cell], 0.5 * compared[cell]) / 256;
        weights += weight;
      }
    }
    return sum / Math.max(weights, 0.3 * allWeights);
  }

  private double coarseAgreement() {
    int votes = IntStream.range(0, 25).map(b -> blockVote(1 + b % 5, 1 + b / 5, 0, 0)).sum();
    return votes / 1600.0;
  }

  private boolean isUnmoved(int cell) {
    return found[cell].dx == 0 && found[cell].dy == 0;
  }

  private boolean isSuspect(int cell) {
    return net[cell] >= (isUnmoved(cell) ? 0.76 : 0.9) * (compared[cell] + 10);
  }

  private boolean isNearASuspect(int cell) {
    return IntStream.range(0, 196)
        .filter(c -> Math.abs(c % 14 - cell % 14) <= 1 && Math.abs(c / 14 - cell / 14) <= 1)
        .anyMatch(this::isSuspect);
  }

  private long under(double limit) {
    return IntStream.range(0, 196)
        .filter(c -> compared[c] >= 10 && net[c] < limit * (compared[c] + 10))
        .count();
  }
}
