package io.github.monogenic.mbc.internal.quality;

import static io.github.monogenic.mbc.internal.cascade.CropSearch.HEIGHT;
import static io.github.monogenic.mbc.internal.cascade.CropSearch.WIDTH;
import static io.github.monogenic.mbc.internal.quality.Portrait.HALF;

import io.github.monogenic.mbc.internal.cascade.CropSearch;
import io.github.monogenic.mbc.internal.cascade.CropSearch.Sighting;
import java.util.Arrays;

/** Whether a portrait shows an upright face, and where. Places are in half-size pixels. */
final class Pose {
  /** The share of the face cascade's stages that the upright portrait passes. */
  final double likeness;

  /** The column midway between the eyes. */
  final int middle;

  /** The row of the eyes. */
  final int level;

  /** Half the distance between the eyes. */
  final int reach;

  /** The eyes' columns. */
  final int leftEye;

  final int rightEye;

  private final Portrait portrait;
  private final CropSearch search = new CropSearch();
  private final float[] thumbnail = new float[WIDTH * HEIGHT];

  Pose(Portrait portrait) {
    this.portrait = portrait;
    Sighting upright = look(0, 1, HALF);
    likeness = upright.likeness();
    middle = (int) Math.round(upright.middle() * HALF);
    level = (int) Math.round(upright.level() * HALF);
    reach = (int) Math.round(upright.span() * HALF / 2);
    leftEye = middle - reach;
    rightEye = middle + reach;
  }

  /** Whether there is a face only when the portrait is turned by a half or a quarter. */
  boolean isTurned() {
    return likeness < 1
        && (look(HALF * HALF - 1, -1, -HALF).likeness() == 1
            || look(HALF - 1, HALF, -1).likeness() == 1
            || look(HALF * (HALF - 1), -HALF, 1).likeness() == 1);
  }

  /** From 0 to 1: how well the slopes of the inner face agree with their mirror image. */
  double symmetry() {
    double most = 0;
    for (int column = middle - 2; column <= middle + 2; column++) {
      most = Math.max(most, symmetryAbout(column));
    }
    return most;
  }

  private double symmetryAbout(int column) {
    float[] tones = portrait.tones;
    float product = 0;
    float square = Float.MIN_NORMAL;
    for (int y = Region.INNER.top(); y < Region.INNER.bottom(); y++) {
      int axis = y * HALF + column;
      for (int x = 0; x < 15; x++) {
        float left = tones[axis - x - 2] - tones[axis - x];
        float right = tones[axis + x + 1] - tones[axis + x - 1];
        product += left * right;
        square += left * left + right * right;
      }
    }
    return 0.5 + product / square;
  }

  /** Searches the tones as they are read from a corner, with these steps through their array. */
  private Sighting look(int corner, int across, int down) {
    Arrays.fill(thumbnail, 0);
    // Each row is added as four quarters, since seven quarters make a row of the thumbnail.
    for (int quarter = 0; quarter < 4 * HALF; quarter++) {
      int from = corner + quarter / 4 * down;
      int to = quarter * HEIGHT / (4 * HALF) * WIDTH;
      for (int x = 0; x < WIDTH; x++, from += 2 * across) {
        thumbnail[to + x] += portrait.tones[from] + portrait.tones[from + across];
      }
    }
    return search.in(thumbnail);
  }
}
