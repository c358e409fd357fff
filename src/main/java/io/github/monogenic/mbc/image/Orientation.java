package io.github.monogenic.mbc.image;

/** How stored pixels are turned to be seen, in the order of the EXIF values 1 to 8. */
enum Orientation {
  UPRIGHT(false, false, false),
  MIRRORED(false, true, false),
  HALF_TURN(false, true, true),
  FLIPPED(false, false, true),
  TRANSPOSED(true, false, false),
  CLOCKWISE(true, false, true),
  TRANSVERSE(true, true, true),
  ANTICLOCKWISE(true, true, false);

  private final boolean sideways;
  private final boolean lastColumnFirst;
  private final boolean lastRowFirst;

  /** Stored columns and rows may each run backward; then, if sideways, rows become columns. */
  Orientation(boolean sideways, boolean lastColumnFirst, boolean lastRowFirst) {
    this.sideways = sideways;
    this.lastColumnFirst = lastColumnFirst;
    this.lastRowFirst = lastRowFirst;
  }

  /** Cameras write 0 when they do not know, and viewers ignore that like any other odd value. */
  static Orientation ofExif(int value) {
    return value >= 1 && value <= values().length ? values()[value - 1] : UPRIGHT;
  }

  /** The image as seen, from the rows as stored. */
  GrayImage bytes(int width, int height, Luma.Rows<byte[]> rows) {
    byte[] seen = new byte[width * height];
    byte[] row = new byte[width];
    int step = step(height);
    for (int y = 0; y < height; y++) {
      rows.read(y, row);
      for (int x = 0, i = start(y, width, height); x < width; x++, i += step) {
        seen[i] = row[x];
      }
    }
    return image(width, height, new Pixels.Bytes(seen));
  }

  /** The same for floats. */
  GrayImage floats(int width, int height, Luma.Rows<float[]> rows) {
    float[] seen = new float[width * height];
    float[] row = new float[width];
    int step = step(height);
    for (int y = 0; y < height; y++) {
      rows.read(y, row);
      for (int x = 0, i = start(y, width, height); x < width; x++, i += step) {
        seen[i] = row[x];
      }
    }
    return image(width, height, new Pixels.Floats(seen));
  }

  /** Where the first pixel of a stored row goes. */
  private int start(int y, int width, int height) {
    return (lastRowFirst ? height - 1 - y : y) * (sideways ? 1 : width)
        + (lastColumnFirst ? (1 - width) * step(height) : 0);
  }

  /** How far on its next pixel goes. */
  private int step(int height) {
    return (lastColumnFirst ? -1 : 1) * (sideways ? height : 1);
  }

  private GrayImage image(int width, int height, Pixels seen) {
    return sideways ? new GrayImage(height, width, seen) : new GrayImage(width, height, seen);
  }
}
