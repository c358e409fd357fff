package io.github.monogenic.mbc.video;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.FrameLayout;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.synthetic.Studio;
import io.github.monogenic.mbc.internal.video.Visits;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;

/**
 * Follows the faces in one camera's frames, and says once for each visit who it is.
 *
 * <p>A visit lasts from a person's coming into view until they have been gone for 25 frames. Its
 * false-accept rate is shared among at most eight searches of the gallery, however many frames it
 * has. It is reported at most once with a name, and at most once without: somebody who was refused
 * can still be named when they show a better view.
 *
 * <p>For one thread at a time; give each camera its own tracker. Trackers may share a gallery, and
 * it may change meanwhile. Memory does not grow with the length of the stream.
 */
public final class Tracker {
  /** Enough for the JIT to compile the detector, and for the vector kernels to take over. */
  private static final int WARM_UP_FRAMES = 80;

  private final Visits visits;

  /** A tracker with the {@linkplain Tracking#standard() standard} options. */
  public Tracker(Gallery gallery) {
    this(gallery, Tracking.standard());
  }

  /**
   * A tracker with other options.
   *
   * @throws IllegalArgumentException if the gallery cannot support the false-accept rate
   */
  public Tracker(Gallery gallery, Tracking tracking) {
    // Better refused now than when the first visitor comes.
    gallery.examine(Face.ofCrop(new Studio(0).crop(0, 0)), 1, tracking.falseAcceptRate());
    visits = new Visits(gallery, tracking);
  }

  /**
   * Warms the library up, so that the first real face is about as quick as any later one. It finds,
   * tracks and searches for drawn faces for a few seconds, and changes nothing. Call it once at
   * start-up, on any thread; it serves photos as well as streams.
   */
  public static void warmUp(Gallery gallery) {
    Studio studio = new Studio(0);
    List<GrayImage> photos = List.of(studio.photo(0, 0), studio.photo(1, 0));
    Visits visits =
        new Visits(Mbc.defaults().using(Workers.of(1)).newGallery(), Tracking.standard());
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
      GrayImage photo = photos.get(i / 2 % photos.size());
      visits.next(photo);
      for (Face face : FaceDetector.standard().find(photo)) {
        Template probe = gallery.mbc().extract(face);
        gallery.search(probe, 1);
        // An empty gallery compares nothing.
        gallery.mbc().similarity(probe, probe);
      }
    }
  }

  /**
   * Takes the next frame, which must be upright. It is read only during this call, so it may be a
   * {@linkplain FrameLayout#view(byte[]) view} of a buffer that the camera fills again.
   *
   * @return the decisions made in this frame: in most frames, none
   */
  public List<VisitReport> next(GrayImage frame) {
    return visits.next(frame);
  }

  /** The faces in the latest frame, each with its name if it has one. */
  public List<TrackedFace> inView() {
    return visits.inView();
  }

  /**
   * Ends every visit, as at the end of a stream. Any later frame starts new ones.
   *
   * @return the decisions on the visits that had none yet
   */
  public List<VisitReport> finish() {
    return visits.finish();
  }
}
