package io.github.monogenic.mbc.detect;

/** What is known of each window in a row. Reused from row to row, by one thread. */
final class Row {
  /** A window's standard deviation times its area, or 0 if it is too flat to try. */
  final float[] contrasts;

  /** The number of stages that it passed. */
  final float[] depths;

  /** By how much it passed them, in all. */
  final float[] margins;

  Row(int windows) {
    contrasts = new float[windows];
    depths = new float[windows];
    margins = new float[windows];
  }
}
