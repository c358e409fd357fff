package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;

/**
 * Tells whether a photo lies on its side or upside down. Parts of a turned face often pass for a
 * weak upright one, but the real face gets far more votes once the photo is turned.
 */
public final class Uprighting {
  private static final double LEAST_VOTES = 60;

  private Uprighting() {}

  /**
   * The clockwise turn, in degrees, that shows a much better face than those found; or 0. It takes
   * three more searches, unless one of those faces is certain.
   *
   * @param smallest the width of the smallest face to look for
   */
  public static int degrees(GrayImage photo, List<FoundFace> found, int smallest, Workers workers) {
    if (found.stream().anyMatch(FoundFace::certain)) {
      return 0;
    }
    double faceVotes = found.stream().mapToDouble(FoundFace::votes).max().orElse(0);
    double toBeat =
        Math.max(LEAST_VOTES, 2 * found.stream().mapToDouble(FoundFace::allVotes).max().orElse(0));
    int best = 0;
    for (int degrees = 90; degrees < 360; degrees += 90) {
      FaceSearch search = new FaceSearch(photo.turned(degrees));
      for (Detection face : search.faces(smallest, workers)) {
        double votes = face.weight() > faceVotes ? search.align(face).allVotes() : 0;
        if (votes > toBeat) {
          toBeat = votes;
          best = degrees;
        }
      }
    }
    return best;
  }
}
