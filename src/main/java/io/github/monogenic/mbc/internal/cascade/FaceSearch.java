package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.Optional;

/**
 * Searches a photo for faces and their eyes: sweep, confirm, align. For one thread, which may use
 * it for one frame of a stream after another.
 */
public final class FaceSearch {
  /** The width in pixels of the smallest face that can be looked for. */
  public static final int SMALLEST = 2 * Window.CELLS;

  private final Pyramid pyramid;
  private final Sweep sweep;
  private final Confirmation confirmation;
  private final EyeFinder eyeFinder;
  private final UprightView thumbnails;

  /** Prepares to search a photo. */
  public FaceSearch(GrayImage photo) {
    pyramid = new Pyramid(photo);
    sweep = new Sweep(pyramid);
    confirmation = new Confirmation(pyramid);
    eyeFinder = new EyeFinder(pyramid);
    thumbnails = new UprightView(pyramid, Thumbnail.SIDE, Thumbnail.SIDE);
  }

  /** Refuses a width below {@link #SMALLEST}. */
  public static void requireSmallest(int width) {
    Require.inRange("the smallest face's width", width, SMALLEST, Integer.MAX_VALUE);
  }

  /** Goes on to another picture, if it has the same size, and tells whether it has. */
  public boolean load(GrayImage frame) {
    boolean fits = frame.width() == pyramid.width && frame.height() == pyramid.height;
    if (fits) {
      pyramid.load(frame);
    }
    return fits;
  }

  /** The faces of about a width or more, strongest first. */
  public List<Detection> faces(int smallest, Workers workers) {
    return facesBesides(List.of(), smallest, workers);
  }

  /** The same, leaving out those that overlap a face that is known already. */
  public List<Detection> facesBesides(List<Window> known, int smallest, Workers workers) {
    List<Detection> candidates =
        sweep.candidates(smallest, workers).stream()
            .filter(candidate -> known.stream().noneMatch(candidate.window()::overlaps))
            .toList();
    return confirmation.faces(candidates).stream()
        .filter(face -> known.stream().noneMatch(face.window()::overlaps))
        .filter(this::hasEyesIfWeak)
        .toList();
  }

  /** The face near a window, with its tilt measured afresh. */
  public Optional<Detection> confirm(Window near) {
    return confirmation.confirm(near);
  }

  /**
   * Where a face has moved to. While it keeps its tilt, this is a sixth of the work of confirming.
   */
  public Optional<Window> follow(Window expected) {
    return confirmation.follow(expected);
  }

  /** A rough likeness of what a window shows. */
  public Thumbnail thumbnail(Window window) {
    return Thumbnail.of(thumbnails, window);
  }

  /** A face with its eyes. */
  public FoundFace align(Detection face) {
    return eyeFinder.in(face);
  }

  /** Clutter that just passes for a face seldom shows an eye as well. */
  private boolean hasEyesIfWeak(Detection face) {
    double needed = Strictness.of(face.window().size(), pyramid).votesWithEyes();
    return face.weight() >= needed || face.weight() + 2 * align(face).eyeVotes() >= needed;
  }
}
