package io.github.monogenic.mbc.internal.cascade;

import java.util.List;

/** A window, and the weight of the evidence for it. */
public record Votes(Window window, double weight) {
  /** The weighted mean of the windows, with their total weight. The list must not be empty. */
  static Votes pool(List<Votes> all) {
    double x = 0;
    double y = 0;
    double size = 0;
    double tilt = 0;
    double total = 0;
    for (Votes votes : all) {
      x += votes.weight * votes.window.x();
      y += votes.weight * votes.window.y();
      size += votes.weight * votes.window.size();
      tilt += votes.weight * votes.window.tilt();
      total += votes.weight;
    }
    return new Votes(new Window(x / total, y / total, size / total, tilt / total), total);
  }
}
