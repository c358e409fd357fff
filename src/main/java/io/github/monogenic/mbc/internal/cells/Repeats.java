package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Cells.COUNTED;
import static io.github.monogenic.mbc.internal.cells.Cells.PIXELS;
import static io.github.monogenic.mbc.internal.cells.Cells.SIDE;
import static io.github.monogenic.mbc.internal.cells.Cells.SIGNS;
import static io.github.monogenic.mbc.internal.cells.Samples.MARGIN;
import static io.github.monogenic.mbc.internal.cells.Samples.ROW;

/**
 * Stops bits from counting where a picture repeats itself. A straight edge matches any other, and
 * stripes or dots match on every face that they cover.
 */
final class Repeats {
  /** The shortest period that is looked for, in pixels. Nearer samples agree in any picture. */
  private static final int SHORTEST = 6;

  /** The agreement with itself above which a picture is periodic. Faces stay under 0.045. */
  private static final double PERIODIC = 0.06;

  private final long[] words;
  private final Samples samples;

  private Repeats(long[] words) {
    this.words = words;
    this.samples = Samples.briefly(new Cells(words));
  }

  /** Clears bits among those that count in a face's words. */
  static void discount(long[] words) {
    new Repeats(words).discountLines();
    new Repeats(words).discountPeriod();
  }

  private void discountLines() {
    for (int y = 0; y < PIXELS; y++) {
      for (int column = 0; column < SIDE; column++) {
        int at = Samples.position(8 * column, y);
        long own = samples.signs(at);
        words[COUNTED + y * SIDE + column] &=
            (changes(own, at, 2) | changes(own, at, 4) | changes(own, at, 6))
                & (changes(own, at, 2 * ROW)
                    | changes(own, at, 4 * ROW)
                    | changes(own, at, 6 * ROW))
                & (changes(own, at, 2 * ROW + 2) | changes(own, at, 4 * ROW + 4))
                & (changes(own, at, 2 * ROW - 2) | changes(own, at, 4 * ROW - 4));
      }
    }
  }

  /** The bits that differ on either side. */
  private long changes(long own, int at, int shift) {
    return (own ^ samples.signs(at - shift)) | (own ^ samples.signs(at + shift));
  }

  private void discountPeriod() {
    int period = likeliestPeriod();
    if (selfAgreement(period, 1) <= PERIODIC) {
      return;
    }
    for (int index = 0; index < SIDE * PIXELS; index++) {
      int at = Samples.position(8 * (index % SIDE), index / SIDE);
      long own = samples.signs(at);
      words[COUNTED + index] &=
          (own ^ samples.signs(at - period)) & (own ^ samples.signs(at + period));
    }
  }

  private int likeliestPeriod() {
    int period = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int dy = 0; dy <= MARGIN; dy++) {
      for (int dx = dy == 0 ? 0 : -MARGIN; dx <= MARGIN; dx += 2) {
        if (dx * dx + dy * dy >= SHORTEST * SHORTEST) {
          double agreement = selfAgreement(dy * ROW + dx, 17);
          if (agreement > most) {
            most = agreement;
            period = dy * ROW + dx;
          }
        }
      }
    }
    return period;
  }

  /** Agreeing less disagreeing bits, as a share of all, in some rows of the picture's middle. */
  private double selfAgreement(int shift, int rowStep) {
    int agreement = 0;
    int bits = 0;
    for (int y = 8; y < PIXELS - MARGIN; y += rowStep) {
      int row = Samples.position(0, y);
      for (int column = 2; column < SIDE - 2; column++, bits += Long.SIZE) {
        int at = row + 8 * column + shift;
        long both = words[COUNTED + y * SIDE + column] & samples.counted(at);
        long differing = both & (words[SIGNS + y * SIDE + column] ^ samples.signs(at));
        agreement += Long.bitCount(both) - 2 * Long.bitCount(differing);
      }
    }
    return (double) agreement / bits;
  }
}
