package io.github.monogenic.mbc.internal.video;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.internal.cascade.Window;
import io.github.monogenic.mbc.internal.cells.Cells;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One person's stay in view: when to look them up, on which view, and when to decide. */
final class Visit {
  /** Frames between looks at good views, of which the better is taken. */
  private static final int GAP = 2;

  /** Frames between looks at poor views, and between looks after a refusal. */
  private static final int LONG_GAP = 8;

  /** Looks that poor views may use up. The rest are kept for good ones. */
  private static final int MOST_POOR_LOOKS = 3;

  /** Looks at good views after which somebody without a name is refused. */
  private static final int LOOKS_TO_REFUSE = 3;

  /** Frames after which a visit is decided even without a good view. */
  private static final int PATIENCE = 50;

  /**
   * Frames after which somebody without a name is looked up again, though the view is no better.
   */
  private static final int RETRY = 60;

  final Appearance appearance = new Appearance();
  final Announcer announcer;
  Window place;
  long lastSeen;

  private final Gallery gallery;
  private final Looks looks;
  private final long firstSeen;
  private @Nullable Pending best;
  private Optional<String> person = Optional.empty();
  private boolean decided;
  private int goodLooks;
  private int bestQualityTried;
  private long lastLook;

  /** The best view since the last look. */
  private record Pending(Template template, Cells cells, boolean good, int quality) {}

  Visit(Announcer announcer, Gallery gallery, double rate, Window place, long frame) {
    this.announcer = announcer;
    this.gallery = gallery;
    this.place = place;
    looks = new Looks(rate);
    firstSeen = frame;
    lastSeen = frame;
    // A good first view is looked at at once, and a poor one waits a little for a better.
    lastLook = frame - LONG_GAP + GAP;
  }

  Optional<String> person() {
    return person;
  }

  boolean decided() {
    return decided;
  }

  /**
   * Whether a view that does not resemble its person may still be of them, and no name is at stake.
   */
  boolean mayBe(View view) {
    return announcer.hasName()
        ? person.isEmpty() && !view.quality.fit()
        : !appearance.canRuleOut(view);
  }

  /** The frames from its first to its latest. */
  long length() {
    return lastSeen - firstSeen + 1;
  }

  /** Whether it needs a view of this frame, though the face has not changed. */
  boolean wantsView(long frame) {
    if (person.isPresent()) {
      return false;
    }
    if (promising(frame)) {
      return true;
    }
    if (decided) {
      return frame % LONG_GAP == 0;
    }
    return goodLooks > 0 || length() <= LONG_GAP || frame % GAP == 0;
  }

  /**
   * Takes a view of its person, and keeps it for the next look if it is the best since the last.
   */
  void offer(View view, boolean changed, long frame) {
    appearance.add(view);
    int quality = view.quality.score();
    boolean allowed =
        person.isEmpty()
            && (view.good() || (!looks.spent() && looks.count() - goodLooks < MOST_POOR_LOOKS));
    boolean useful =
        !decided
            || quality > bestQualityTried
            || promising(frame)
            || frame - lastLook >= RETRY
            || (changed && !looks.spent());
    if (allowed && useful && (best == null || beats(view, best))) {
      best = new Pending(gallery.mbc().extract(view.face), view.cells, view.good(), quality);
    }
  }

  /** Looks the person up if that is due, and gives the decision if there is a new one. */
  Optional<Looks.Verdict> decide(long frame) {
    person = person.filter(name -> !gallery.entries(name).isEmpty());
    boolean named = best != null && frame - lastLook >= gap(best, frame) && look(frame);
    boolean refused = goodLooks >= LOOKS_TO_REFUSE || length() >= PATIENCE;
    return verdict(named, refused && !promising(frame));
  }

  /** Ends the visit, and gives its decision if that is a new one. */
  Optional<Looks.Verdict> end(long frame) {
    return verdict(look(frame), true);
  }

  private Optional<Looks.Verdict> verdict(boolean named, boolean refused) {
    if (named || (refused && !decided && looks.count() > 0)) {
      decided = true;
      return Optional.of(looks.verdict());
    }
    return Optional.empty();
  }

  /** Whether a look has just come close, so that the next should follow at once. */
  private boolean promising(long frame) {
    return looks.promising() && frame - lastLook <= GAP;
  }

  private int gap(Pending view, long frame) {
    if (promising(frame)) {
      return 1;
    }
    return view.good && !decided ? GAP : LONG_GAP;
  }

  /** Searches the gallery for the best view, if there is one, and tells whether that named them. */
  private boolean look(long frame) {
    Pending view = best;
    if (view == null) {
      return false;
    }
    best = null;
    lastLook = frame;
    goodLooks += view.good ? 1 : 0;
    bestQualityTried = Math.max(bestQualityTried, view.quality);
    looks.add(gallery.examine(view.template, 1, looks.rate));
    person = looks.verdict().match().map(Match::person);
    if (person.isPresent()) {
      appearance.namedBy(view.cells);
    }
    return person.isPresent();
  }

  private static boolean beats(View view, Pending other) {
    return view.good() == other.good ? view.quality.score() > other.quality : view.good();
  }
}
