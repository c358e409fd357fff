package io.github.monogenic.mbc.internal.cascade;

/** A running weighted mean of windows. */
final class Votes {
  private double x;
  private double y;
  private double size;
  private double tilt;
  private double count;

  void add(Window window, double votes) {
    x += votes * window.x();
    y += votes * window.y();
    size += votes * window.size();
    tilt += votes * window.tilt();
    count += votes;
  }

  double count() {
    return count;
  }

  /** The mean window. There must have been a vote. */
  Window mean() {
    return new Window(x / count, y / count, size / count, tilt / count);
  }
}
