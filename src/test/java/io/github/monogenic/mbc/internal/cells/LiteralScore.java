package io.github.monogenic.mbc.internal.cells;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** One face's cells sought in another, as docs/second-stage.md describes it, a bit at a time. */
final class LiteralScore {
  private interface Vote {
    int of(int column, int row, int dx, int dy);
  }

  private record Found(int column, int row, double u, double v, int dx, int dy, int support) {}

  private record Count(int compared, int net) {
    double agreement() {
      return net / (compared + 10.0);
    }

    double evidence() {
      return Math.min(net - 0.2 * compared, 0.5 * compared) / 256;
    }
  }

  private final LiteralCells sought;
  private final LiteralCells other;
  private final List<Count> own;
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
    own = Arrays.stream(found).map(at -> count(at, at.dx, at.dy)).toList();
  }

  private Count count(Found at, int dx, int dy) {
    int compared = 0;
    int net = 0;
    for (int bit = 0; bit < 256 && isInside(at.column, at.row, dx, dy); bit++) {
      int plane = bit % 16;
      int x = 8 * at.column + bit / 16 % 4 * 2;
      int y = 8 * at.row + bit / 64 * 2;
      if (sought.counts(plane, x, y) && other.counts(plane, x + dx, y + dy)) {
        compared++;
        net += sought.sign(plane, x, y) * other.sign(plane, x + dx, y + dy);
      }
    }
    return new Count(compared, net);
  }

  static double score(LiteralCells a, LiteralCells b) {
    LiteralCells sought = a.symmetry < b.symmetry ? a : b;
    LiteralCells other = a.symmetry < b.symmetry ? b : a;
    LiteralScore plain = new LiteralScore(sought, other, 2);
    LiteralScore mirrored = new LiteralScore(sought, other.mirror(), 2);
    double level = 0.04 - 0.9 * sought.symmetry - lookAlike(plain, mirrored);
    boolean turned = mirrored.evidence() - 0.003 > plain.evidence();
    double score = level + 3 * (turned ? mirrored.evidence() - 0.003 : plain.evidence());
    double logOdds =
        (turned ? mirrored : plain).signsOfAFace()
            + 125 * ((turned ? plain : mirrored).evidence() - 0.3 * sought.symmetry)
            + 0.00064 * (plain.blockSupport + mirrored.blockSupport)
            + 39 * Math.min(0.2, lightChange(a.light, b.light))
            + 6.3;
    return Math.min(score, Math.max(0.062 + 0.005 * (score - 0.062), 0.076 + 0.04 * logOdds));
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
        ? level + 3 * (mirrored.evidence() - 0.003)
        : level + 3 * plain.evidence();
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

  double evidence() {
    return weightedMean(cell -> own.get(cell).evidence());
  }

  private double weightedMean(IntToDoubleFunction value) {
    double sum = 0;
    double weights = 0;
    for (int cell = 0; cell < 196; cell++) {
      double weight = 1 - 0.85 * found[cell].u * found[cell].u;
      sum += weight * value.applyAsDouble(cell);
      weights += weight;
    }
    return sum / weights;
  }

  private double signsOfAFace() {
    Found common = found[0];
    for (Found each : found) {
      common = evidenceAt(each) > evidenceAt(common) + 1e-9 ? each : common;
    }
    int dx = common.dx;
    int dy = common.dy;
    double[] flat = Arrays.stream(found).mapToDouble(at -> count(at, dx, dy).agreement()).toArray();
    double flexibility =
        weightedMean(cell -> Math.max(0, own.get(cell).agreement()) - Math.max(0, flat[cell]));
    double flatPeak = Arrays.stream(flat).sorted().skip(196 - 20).sum() / 20;
    double median =
        Arrays.stream(found)
            .filter(at -> at.column >= 2 && at.column <= 11 && at.row >= 1 && at.row <= 12)
            .mapToDouble(at -> own.get(14 * at.row + at.column).agreement())
            .sorted()
            .toArray()[60];
    double peak = own.stream().mapToDouble(Count::agreement).sorted().skip(196 - 5).sum() / 5;
    double cheeks =
        Arrays.stream(found)
            .filter(
                at ->
                    at.row >= 6 && at.row <= 9 && List.of(1, 2, 3, 10, 11, 12).contains(at.column))
            .mapToDouble(at -> own.get(14 * at.row + at.column).agreement())
            .average()
            .orElseThrow();
    return 10.3 * flexibility - 11.1 * flatPeak - 20.5 * peak - 8.5 * cheeks + 24.7 * median;
  }

  private double evidenceAt(Found shift) {
    return IntStream.range(0, 196)
        .filter(cell -> found[cell].dx == shift.dx && found[cell].dy == shift.dy)
        .mapToDouble(cell -> Math.max(0, own.get(cell).evidence()))
        .sum();
  }

  private static double lightChange(int[] a, int[] b) {
    double meanA = Arrays.stream(a).sum() / 25.0 + 1;
    double meanB = Arrays.stream(b).sum() / 25.0 + 1;
    return IntStream.range(0, 25)
            .mapToDouble(i -> Math.abs((a[i] + 1) / meanA - (b[i] + 1) / meanB))
            .sum()
        / 25;
  }
}
