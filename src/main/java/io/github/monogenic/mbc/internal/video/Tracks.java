package io.github.monogenic.mbc.internal.video;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cascade.FaceSearch;
import io.github.monogenic.mbc.internal.cascade.Window;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The faces in a stream: each is searched for near where it was, and new ones by a sweep. */
final class Tracks {
  /** Frames from one sweep to the next. */
  private static final int SWEEP_EVERY = 5;

  private static final Workers CALLER = Workers.of(1);

  final List<Track> all = new ArrayList<>();

  private final int smallest;
  private @Nullable FaceSearch search;
  private int untilSweep;

  Tracks(int smallest) {
    this.smallest = smallest;
  }

  /** Moves on to a frame, and gives its search unless there is nothing in it to search for. */
  Optional<FaceSearch> advance(GrayImage frame) {
    if (--untilSweep > 0 && all.isEmpty()) {
      return Optional.empty();
    }
    if (search == null || !search.load(frame)) {
      search = new FaceSearch(frame);
      all.clear();
      untilSweep = 0;
    }
    List<Window> followed = new ArrayList<>();
    for (Iterator<Track> each = all.iterator(); each.hasNext(); ) {
      Track track = each.next();
      if (track.follow(search) && followed.stream().noneMatch(track.window()::overlaps)) {
        followed.add(track.window());
      } else {
        each.remove();
        untilSweep = 0;
      }
    }
    if (untilSweep <= 0) {
      untilSweep = SWEEP_EVERY;
      search
          .facesBesides(followed, smallest, CALLER)
          .forEach(face -> all.add(new Track(face.window())));
    }
    return Optional.of(search);
  }
}
