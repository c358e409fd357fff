package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;

/** Searches a photo for faces and their eyes: sweep, confirm, align. For one thread. */
public final class FaceSearch {
  private final Pyramid pyramid;
  private final Sweep sweep;
  private final Confirmation confirmation;
  private final EyeFinder eyeFinder;

  /** Prepares to search a photo. */
  public FaceSearch(GrayImage photo) {
    pyramid = new Pyramid(photo);
    sweep = new Sweep(pyramid);
    confirmation = new Confirmation(pyramid);
    eyeFinder = new EyeFinder(pyramid);
  }

  /** The faces of about a width or more, strongest first. */
  public List<Detection> faces(int smallest, Workers workers) {
    return confirmation.faces(sweep.candidates(smallest, workers)).stream()
        .filter(this::hasEyesIfWeak)
        .toList();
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
