package io.github.monogenic.mbc.internal.decode;

import io.github.monogenic.mbc.internal.pixels.Pixels;

/** How stored pixels are turned to be seen, in the order of the EXIF values 1 to 8. */
enum Orientation {
  UPRIGHT(0, false),
  MIRRORED(0, true),
  HALF_TURN(180, false),
  FLIPPED(180, true),
  TRANSPOSED(90, true),
  CLOCKWISE(90, false),
  TRANSVERSE(270, true),
  ANTICLOCKWISE(270, false);

  private final int degrees;
  private final boolean thenMirrored;

  Orientation(int degrees, boolean thenMirrored) {
    this.degrees = degrees;
    this.thenMirrored = thenMirrored;
  }

  /** Cameras write 0 when they do not know, and viewers ignore that like any other odd value. */
  static Orientation ofExif(int value) {
    return value >= 1 && value <= values().length ? values()[value - 1] : UPRIGHT;
  }

  /** The image as it is seen. A turned one is copied, as its rows are then quicker to read. */
  Pixels apply(Pixels stored) {
    Pixels turned = stored.turned(degrees);
    return this == UPRIGHT ? stored : (thenMirrored ? turned.mirrored() : turned).copy();
  }
}
