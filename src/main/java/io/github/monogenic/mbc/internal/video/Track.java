package io.github.monogenic.mbc.internal.video;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cascade.FaceSearch;
import io.github.monogenic.mbc.internal.cascade.FoundFace;
import io.github.monogenic.mbc.internal.cascade.Thumbnail;
import io.github.monogenic.mbc.internal.cascade.Window;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A face that is followed from frame to frame. Who it is may change: that is its visit's concern.
 */
final class Track {
  /** Below this similarity to its last view, a face may be somebody else's. */
  private static final double UNCHANGED = 0.9;

  /** The most frames between views, however little the face changes. */
  private static final int VIEW_EVERY = 30;

  /** Clutter seldom gets so many votes from the face and eye cascades together. */
  private static final double LEAST_VOTES = 40;

  @Nullable Visit visit;

  private Window window;
  private double dx;
  private double dy;
  private @Nullable Thumbnail lastViewed;
  private long lastView;

  Track(Window window) {
    this.window = window;
  }

  Window window() {
    return window;
  }

  /** Searches where the face would be if it kept its speed, and else where it was. */
  boolean follow(FaceSearch search) {
    Window ahead = new Window(window.x() + dx, window.y() + dy, window.size(), window.tilt());
    Optional<Window> found = search.follow(ahead);
    if (found.isEmpty() && ahead.distanceTo(window) > 0.05 * window.size()) {
      found = search.follow(window);
    }
    found.ifPresent(
        now -> {
          dx = (dx + now.x() - window.x()) / 2;
          dy = (dy + now.y() - window.y()) / 2;
          window = now;
        });
    return found.isPresent();
  }

  /** Whether the face looks other than at its last view. */
  boolean changed(FaceSearch search) {
    return lastViewed == null || search.thumbnail(window).similarity(lastViewed) < UNCHANGED;
  }

  boolean viewOverdue(long frame) {
    return frame - lastView >= VIEW_EVERY;
  }

  /** The face, aligned; empty if it is too doubtful, or cut off by the frame's edge. */
  Optional<View> view(FaceSearch search, GrayImage image, long frame) {
    Optional<FoundFace> found =
        search.confirm(window).map(search::align).filter(face -> face.allVotes() >= LEAST_VOTES);
    Optional<View> view = found.flatMap(face -> face.in(image)).flatMap(View::of);
    if (view.isPresent()) {
      Window confirmed = found.orElseThrow().window();
      window = search.follow(confirmed).orElse(confirmed);
      lastViewed = search.thumbnail(window);
      lastView = frame;
    }
    return view;
  }
}
