package io.github.monogenic.mbc.internal.cascade;

/**
 * How strictly a face of some size is judged. The more such faces would fit in a photo, the more
 * chances its clutter has to look like one. So every requirement rises with each doubling of their
 * number, up to a limit that a clear face still meets.
 *
 * @param doublings the binary logarithm of the photo's area over the face's
 */
record Strictness(double doublings) {
  static Strictness of(double size, Pyramid photo) {
    double faces = (double) photo.width * photo.height / (size * size);
    return new Strictness(Math.max(0, StrictMath.log(faces) / StrictMath.log(2)));
  }

  /** What makes a window of the sweep a candidate. */
  Criterion sweep() {
    return new Criterion(
        (int) Math.ceil(Math.min(12, 7 + doublings / 2)), (float) Math.min(1, 0.15 * doublings));
  }

  /** What some window near a candidate must do before a dense search is spent on it. */
  Criterion precheck() {
    return new Criterion(sweep().stages() + 8, sweep().meanMargin() + 0.2f);
  }

  /** The votes that a face needs from two searches. Three more about halve clutter's chance. */
  double votes() {
    return Math.max(5, Math.min(24, 3 * doublings));
  }

  /** The votes that a face needs once each vote for one of its eyes is counted as two. */
  double votesWithEyes() {
    return Math.min(28, 1.6 * votes());
  }
}
