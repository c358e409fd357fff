package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.Require;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The Viola-Jones detector, with OpenCV's {@code haarcascade_frontalface_alt2}. Its boxes are too
 * loose to recognise from: {@link FaceDetector#standard()} aligns them.
 *
 * <p>Immutable and thread-safe. The cascade is read once, at the first search. A search takes time
 * in proportion to the photo's pixels, and 1.4 bytes of memory for each.
 */
public final class Cascade {
  private static final int SMALLEST = 40;
  private static final double[] SCALES = {0.87, 1, 1.15};
  private static final double[] TILTS = {0, -0.25, 0.25};
  static int QUORUM = 6;

  private final int smallest;
  private final Workers workers;

  private Cascade(int smallest, Workers workers) {
    this.smallest = smallest;
    this.workers = workers;
  }

  /** Finds roughly frontal faces from 40 pixels wide, on the calling thread. */
  public static Cascade frontalFaces() {
    return new Cascade(SMALLEST, Workers.of(1));
  }

  /** Starts at a larger width, 40 pixels or more. Twice the width takes a quarter of the time. */
  public Cascade smallest(int width) {
    Require.inRange("the smallest face's width", width, SMALLEST, Integer.MAX_VALUE);
    return new Cascade(width, workers);
  }

  /** Shares each photo among workers. The boxes are the same. */
  public Cascade using(Workers workers) {
    return new Cascade(smallest, workers.silent());
  }

  /** A square around each face, largest first. It may reach past the photo's edges. */
  public List<Box> boxes(GrayImage photo) {
    return windows(new Pyramid(photo)).stream().map(Window::box).toList();
  }

  List<Window> windows(Pyramid pyramid) {
    List<Hit> candidates =
        new ArrayList<>(new Sweep(Classifiers.SWEEP, pyramid).candidates(smallest, workers));
    candidates.sort(Comparator.comparingDouble(Hit::strength).reversed());
    Poll poll = new Poll(Classifiers.FACE, pyramid);
    List<Window> faces = new ArrayList<>();
    for (Hit candidate : candidates) {
      Window window = candidate.window();
      if (faces.stream()
          .noneMatch(face -> face.distanceTo(window) < 0.5 || window.distanceTo(face) < 0.4)) {
        List<Hit> hits = new ArrayList<>();
        for (double tilt : TILTS) {
          hits.addAll(poll.around(window.turned(tilt), SCALES, false));
        }
        if (hits.size() >= QUORUM) {
          faces.add(Poll.mean(hits).window());
        }
      }
    }
    faces.sort(Comparator.comparingDouble(Window::size).reversed());
    return faces;
  }
}
