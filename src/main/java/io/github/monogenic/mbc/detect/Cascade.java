package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cascade.Detection;
import io.github.monogenic.mbc.internal.cascade.FaceSearch;
import io.github.monogenic.mbc.internal.cascade.Window;
import io.github.monogenic.mbc.work.Workers;
import java.util.Comparator;
import java.util.List;

/**
 * The Viola-Jones detector, with OpenCV's {@code haarcascade_frontalface_alt2}. Its boxes are too
 * loose to recognise from: {@link FaceDetector#standard(Cascade)} aligns them.
 *
 * <p>Immutable and thread-safe. The cascade is read once, at the first search. A search takes time
 * in proportion to the photo's pixels, and 1.4 bytes of memory for each.
 */
public final class Cascade {

  final int smallest;
  final Workers workers;

  private Cascade(int smallest, Workers workers) {
    this.smallest = smallest;
    this.workers = workers;
  }

  /** Finds roughly frontal faces from 40 pixels wide, on the calling thread. */
  public static Cascade frontalFaces() {
    return new Cascade(FaceSearch.SMALLEST, Workers.of(1));
  }

  /** Starts at a larger width, 40 pixels or more. Twice the width takes a quarter of the time. */
  public Cascade smallest(int width) {
    FaceSearch.requireSmallest(width);
    return new Cascade(width, workers);
  }

  /** Shares each photo among workers. The boxes are the same. */
  public Cascade using(Workers workers) {
    return new Cascade(smallest, workers.silent());
  }

  /** A square around each face, largest first. It may reach past the photo's edges. */
  public List<Box> boxes(GrayImage photo) {
    return new FaceSearch(photo)
        .faces(smallest, workers).stream()
            .map(Detection::window)
            .sorted(Comparator.comparingDouble(Window::size).reversed())
            .map(Window::box)
            .toList();
  }
}
