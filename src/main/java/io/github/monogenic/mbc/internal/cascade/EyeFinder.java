package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Point;
import java.util.List;

/**
 * Finds the eyes in a face's window. Two eye cascades search near where an eye usually lies, and
 * each window that passes is a vote. The usual place has a few votes too, so it is the answer when
 * glasses or shadow hide an eye. Reused, by one thread.
 */
final class EyeFinder {
  // Where an eye lies on average, and the side of its window, in sides of the face's window.
  private static final double OUTWARD = 0.176;
  private static final double DOWN = -0.107;
  private static final double SIZE = 0.218;

  private static final double USUAL_PLACE_VOTES = 5;
  private static final int ROUNDS = 2;

  /** The weight of the face's window, beside the eyes found, in the distance between the eyes. */
  private static final double WINDOW_SHARE = 0.3;

  private final List<Voter> voters;

  /**
   * A cascade, and where its windows are centred from the pupil, in their own sides.
   *
   * @param side the side of the photo, -1 or 1, whose eye it is shown unmirrored
   */
  private record Voter(DenseSearch search, int side, double outward, double down, double weight) {}

  EyeFinder(Pyramid pyramid) {
    voters =
        List.of(
            new Voter(new DenseSearch(Classifiers.EYE, pyramid), -1, 0.03, 0.02, 1),
            new Voter(new DenseSearch(Classifiers.EYE_AND_BROW, pyramid), 1, 0.026, -0.122, 2));
  }

  /** The face with its eyes. */
  FoundFace in(Detection detection) {
    Window face = detection.window();
    Votes left = eye(face, -1);
    Votes right = eye(face, 1);
    Eyes found = new Eyes(left.mean().centre(), right.mean().centre());
    // A head that turns aside brings its eyes together, though its face is no smaller.
    double excess = WINDOW_SHARE * (1 - 2 * OUTWARD * face.size() / found.distance()) / 2;
    Eyes eyes =
        new Eyes(
            toward(found.left(), found.right(), excess),
            toward(found.right(), found.left(), excess));
    return new FoundFace(
        face, detection.weight(), eyes, left.count() + right.count() - 2 * USUAL_PLACE_VOTES);
  }

  private static Point toward(Point from, Point to, double share) {
    return new Point(
        from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
  }

  private Votes eye(Window face, int side) {
    Window usual = face.moved(side * OUTWARD, DOWN).scaled(SIZE);
    Votes votes = new Votes();
    votes.add(usual, USUAL_PLACE_VOTES);
    for (int round = 0; round < ROUNDS; round++) {
      Window eye = votes.mean();
      Window centre = new Window(eye.x(), eye.y(), usual.size(), usual.tilt());
      votes = new Votes();
      votes.add(usual, USUAL_PLACE_VOTES);
      for (Voter voter : voters) {
        double right = side * voter.outward;
        Votes found = new Votes();
        voter.search.around(centre.moved(right, voter.down), side != voter.side, found);
        if (found.count() > 0) {
          votes.add(found.mean().moved(-right, -voter.down), voter.weight * found.count());
        }
      }
    }
    return votes;
  }
}
