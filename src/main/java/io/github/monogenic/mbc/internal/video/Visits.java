package io.github.monogenic.mbc.internal.video;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cascade.FaceSearch;
import io.github.monogenic.mbc.video.TrackedFace;
import io.github.monogenic.mbc.video.Tracking;
import io.github.monogenic.mbc.video.VisitReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Ties a stream's tracks to visits. Whenever a tracked face changes, it is compared with the people
 * seen lately. So somebody who was hidden for a moment goes on with their visit, and somebody who
 * steps into another's place starts their own. For one thread.
 */
public final class Visits {
  /** Frames out of view after which a visit is over. */
  private static final int ABSENCE = 25;

  private final Gallery gallery;
  private final double rate;
  private final Tracks tracks;
  private final List<Visit> open = new ArrayList<>();

  private long frame = -1;
  private long started;

  /** No visits yet. */
  public Visits(Gallery gallery, Tracking tracking) {
    this.gallery = gallery;
    rate = tracking.falseAcceptRate();
    tracks = new Tracks(tracking.smallestFace());
  }

  /** Takes the next frame, and gives the decisions made in it. */
  public List<VisitReport> next(GrayImage image) {
    frame++;
    List<VisitReport> reports = new ArrayList<>();
    tracks
        .advance(image)
        .ifPresent(search -> tracks.all.removeIf(track -> !update(track, search, image)));
    for (Track track : tracks.all) {
      Visit visit = Objects.requireNonNull(track.visit);
      visit.decide(frame).flatMap(verdict -> report(visit, verdict)).ifPresent(reports::add);
    }
    endWhere(visit -> frame - visit.lastSeen > ABSENCE, reports);
    return List.copyOf(reports);
  }

  /** Ends every visit, and gives the decisions that were still open. */
  public List<VisitReport> finish() {
    List<VisitReport> reports = new ArrayList<>();
    tracks.all.clear();
    endWhere(visit -> true, reports);
    return List.copyOf(reports);
  }

  /** The faces in the latest frame. */
  public List<TrackedFace> inView() {
    return tracks.all.stream()
        .map(track -> Objects.requireNonNull(track.visit))
        .map(visit -> new TrackedFace(visit.announcer.number(), visit.place.box(), visit.person()))
        .toList();
  }

  /** Takes a view of a track if one is needed. False if the track must be given up. */
  private boolean update(Track track, FaceSearch search, GrayImage image) {
    Visit visit = track.visit;
    boolean changed = track.changed(search);
    if (visit == null || changed || track.viewOverdue(frame) || visit.wantsView(frame)) {
      Optional<View> view = track.view(search, image, frame).filter(this::largeEnough);
      if (view.isEmpty()) {
        return false;
      }
      visit = visitOf(view.get(), track);
      track.visit = visit;
      visit.offer(view.get(), changed, frame);
    }
    visit.place = track.window();
    visit.lastSeen = frame;
    return true;
  }

  private boolean largeEnough(View view) {
    try {
      gallery.mbc().checkSize(view.face);
      return true;
    } catch (IllegalArgumentException tooSmall) {
      return false;
    }
  }

  /** The track's own visit, that of somebody out of view, or a new one. */
  private Visit visitOf(View view, Track track) {
    Visit own = track.visit;
    track.visit = null;
    List<Visit> candidates = new ArrayList<>(outOfView());
    // An undecided visit may have begun with a poor view of somebody who has been decided.
    candidates.sort(
        Comparator.comparing((Visit visit) -> !visit.decided())
            .thenComparing(visit -> !visit.equals(own)));
    for (Visit candidate : candidates) {
      if (candidate.appearance.continuedBy(view)) {
        return candidate;
      }
    }
    // Poor views do not resemble each other, and must not each start a visit with new chances.
    for (Visit candidate : candidates) {
      if (candidate.mayBe(view)
          && (candidate.equals(own) || candidate.place.overlaps(track.window()))) {
        return candidate;
      }
    }
    Announcer announcer =
        own != null && own.person().isPresent() && own.appearance.probably(view)
            ? own.announcer.sequel()
            : new Announcer(++started, !candidates.isEmpty());
    Visit visit = new Visit(announcer, gallery, rate, track.window(), frame);
    open.add(visit);
    return visit;
  }

  private Optional<VisitReport> report(Visit visit, Looks.Verdict verdict) {
    List<Announcer> recent = outOfView().stream().map(other -> other.announcer).toList();
    return visit.announcer.announce(visit.person(), recent, () -> ++started)
        ? Optional.of(
            new VisitReport(
                frame,
                visit.announcer.number(),
                visit.place.box(),
                verdict.match(),
                verdict.decision()))
        : Optional.empty();
  }

  private void endWhere(Predicate<Visit> over, List<VisitReport> reports) {
    List<Visit> ending = open.stream().filter(over).toList();
    for (Visit visit : ending) {
      visit
          .end(frame)
          .filter(
              verdict ->
                  verdict.match().isPresent() || !visit.announcer.tooBriefToRefuse(visit.length()))
          .flatMap(verdict -> report(visit, verdict))
          .ifPresent(reports::add);
    }
    open.removeAll(ending);
  }

  private List<Visit> outOfView() {
    return open.stream()
        .filter(visit -> tracks.all.stream().noneMatch(track -> visit.equals(track.visit)))
        .toList();
  }
}
