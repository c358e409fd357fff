package io.github.monogenic.mbc.internal.cascade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Turns a sweep's candidates into faces, by dense searches around each. Reused, by one thread. */
final class Confirmation {
  /** Votes that clutter does not get. A frontal face gets about 100. */
  static final double CERTAIN = 50;

  /** Votes at one tilt that show where a known face is. */
  private static final double FOLLOWED = 6;

  /** In radians. The cascade alone bears about 10 degrees; these add 14 either way. */
  private static final double[] TILTS = {0, -0.25, 0.25};

  private static final Comparator<Detection> STRONGEST_FIRST =
      Comparator.comparingDouble(Detection::weight)
          .reversed()
          .thenComparingDouble(found -> found.window().size())
          .thenComparingDouble(found -> found.window().y())
          .thenComparingDouble(found -> found.window().x());

  private final Pyramid pyramid;
  private final DenseSearch search;

  Confirmation(Pyramid pyramid) {
    this.pyramid = pyramid;
    search = new DenseSearch(Classifiers.FACE, pyramid);
  }

  /** The faces among the candidates, strongest first. No two overlap. */
  List<Detection> faces(List<Detection> candidates) {
    List<Detection> confirmed = new ArrayList<>();
    for (Detection candidate : candidates.stream().sorted(STRONGEST_FIRST).toList()) {
      Window window = candidate.window();
      if (confirmed.stream().noneMatch(face -> covers(face, window)) && passesPrecheck(window)) {
        confirm(window).ifPresent(confirmed::add);
      }
    }
    confirmed.sort(STRONGEST_FIRST);
    List<Detection> faces = new ArrayList<>();
    for (Detection face : confirmed) {
      if (faces.stream().noneMatch(other -> other.window().overlaps(face.window()))) {
        faces.add(face);
      }
    }
    return faces;
  }

  /**
   * Whether a face makes a candidate needless. An uncertain face may be only a part of a real one,
   * so it covers just the candidates of about its own place and size.
   */
  private static boolean covers(Detection face, Window candidate) {
    return face.weight() >= CERTAIN
        ? face.window().overlaps(candidate)
        : face.window().resembles(candidate);
  }

  private boolean passesPrecheck(Window candidate) {
    Criterion criterion = Strictness.of(candidate.size(), pyramid).precheck();
    for (double tilt : TILTS) {
      if (search.anyPasses(candidate.turned(tilt), criterion)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Mean shift: moves to the mean of the windows that pass, and searches again from there. The
   * face's votes are those of the last two searches, one of them mirrored. A first search that gets
   * many votes was well centred, and counts as one of the two.
   */
  Optional<Detection> confirm(Window candidate) {
    Votes first = search(candidate, false, new Votes());
    if (first.count() < Strictness.of(candidate.size(), pyramid).votes() / 8) {
      return Optional.empty();
    }
    boolean centred = first.count() >= CERTAIN / 2;
    Votes votes = search(first.mean(), true, centred ? first : new Votes());
    if (votes.count() == 0) {
      return Optional.empty();
    }
    if (!centred) {
      search(votes.mean(), false, votes);
    }
    Window face = votes.mean();
    return votes.count() >= Strictness.of(face.size(), pyramid).votes()
        ? Optional.of(new Detection(face, votes.count()))
        : Optional.empty();
  }

  /** One search at the window's own tilt, and a full confirmation only if that finds little. */
  Optional<Window> follow(Window expected) {
    Votes votes = new Votes();
    search.around(expected, false, votes);
    return votes.count() >= FOLLOWED
        ? Optional.of(votes.mean())
        : confirm(expected).map(Detection::window);
  }

  private Votes search(Window centre, boolean mirrored, Votes votes) {
    for (double tilt : TILTS) {
      search.around(centre.turned(tilt), mirrored, votes);
    }
    return votes;
  }
}
