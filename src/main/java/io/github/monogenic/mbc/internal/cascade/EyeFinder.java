package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the eyes in a face's window. Two eye cascades vote, only near where an eye should be, and
 * that place has votes of its own: so it stands when glasses or shadow silence the cascades. For
 * one thread.
 */
public final class EyeFinder {
  // Where an eye lies on average, and the side of its window, in sides of the face's window.
  private static final double OUTWARD = 0.185;
  private static final double DOWN = -0.113;
  private static final double SIZE = 0.23;

  private static final double USUAL_PLACE_VOTES = 5;
  private static final int ROUNDS = 2;

  /** The say that the face's window has in the distance between the eyes. */
  private static final double WINDOW_SHARE = 0.3;

  private final List<Voter> voters;

  /**
   * A cascade, and where its windows are centred from the pupil, in their own sides.
   *
   * @param side the side of the photo, -1 or 1, whose eye it is shown unmirrored
   */
  private record Voter(DenseSearch search, int side, double outward, double down, double weight) {}

  public EyeFinder(Pyramid pyramid) {
    voters =
        List.of(
            new Voter(new DenseSearch(Classifiers.EYE, pyramid), -1, 0.03, 0.02, 1),
            new Voter(new DenseSearch(Classifiers.EYE_AND_BROW, pyramid), 1, 0.026, -0.122, 2));
  }

  public Eyes in(Window face) {
    Eyes found = new Eyes(eye(face, -1), eye(face, 1));
    // A head that turns aside brings its eyes together, though its face is no smaller.
    double excess = WINDOW_SHARE * (1 - 2 * OUTWARD * face.size() / found.distance()) / 2;
    return new Eyes(
        toward(found.left(), found.right(), excess), toward(found.right(), found.left(), excess));
  }

  private static Point toward(Point from, Point to, double share) {
    return new Point(
        from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
  }

  private Point eye(Window face, int side) {
    Window usual = face.moved(side * OUTWARD, DOWN).scaled(SIZE);
    Window eye = usual;
    for (int round = 0; round < ROUNDS; round++) {
      Window centre = new Window(eye.x(), eye.y(), usual.size(), usual.tilt());
      List<Votes> all = new ArrayList<>(List.of(new Votes(usual, USUAL_PLACE_VOTES)));
      for (Voter voter : voters) {
        double right = side * voter.outward;
        for (Window window :
            voter.search.around(centre.moved(right, voter.down), side != voter.side)) {
          all.add(new Votes(window.moved(-right, -voter.down), voter.weight));
        }
      }
      eye = Votes.pool(all).window();
    }
    return eye.centre();
  }
}
