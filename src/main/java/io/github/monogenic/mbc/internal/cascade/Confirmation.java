package io.github.monogenic.mbc.internal.cascade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Turns a sweep's candidates into faces, by polling the cascade around each. For one thread. */
public final class Confirmation {
  /** The cascade alone bears about 10 degrees; these add 14 either way. */
  private static final double[] TILTS = {0, -0.25, 0.25};

  private static final Comparator<Votes> STRONGEST_FIRST =
      Comparator.comparingDouble(Votes::weight)
          .reversed()
          .thenComparingDouble(votes -> votes.window().size())
          .thenComparingDouble(votes -> votes.window().y())
          .thenComparingDouble(votes -> votes.window().x());

  private final Strictness strictness;
  private final DenseSearch search;

  public Confirmation(Pyramid pyramid) {
    strictness = Strictness.neededIn(pyramid.photo);
    search = new DenseSearch(Classifiers.FACE, pyramid);
  }

  public List<Window> faces(List<Votes> candidates) {
    List<Votes> confirmed = new ArrayList<>();
    for (Votes candidate : candidates.stream().sorted(STRONGEST_FIRST).toList()) {
      Window window = candidate.window();
      if (confirmed.stream().noneMatch(face -> explains(face, window)) && passesPrecheck(window)) {
        Votes face = settle(window);
        if (face.weight() >= strictness.votes(face.window().size())) {
          confirmed.add(face);
        }
      }
    }
    confirmed.sort(STRONGEST_FIRST);
    List<Window> faces = new ArrayList<>();
    for (Votes face : confirmed) {
      if (faces.stream().noneMatch(face.window()::overlaps)) {
        faces.add(face.window());
      }
    }
    return faces;
  }

  /** A doubtful face may be part of a true one, so it stands only for windows like its own. */
  private static boolean explains(Votes face, Window candidate) {
    return face.weight() >= Strictness.BEYOND_DOUBT
        ? face.window().overlaps(candidate)
        : face.window().resembles(candidate);
  }

  private boolean passesPrecheck(Window candidate) {
    double stages = strictness.stagesInAPrecheck(candidate.size());
    return Arrays.stream(TILTS).anyMatch(tilt -> search.precheck(candidate.turned(tilt), stages));
  }

  /** Mean shift: moves to the mean of the windows that pass, and polls again from there. */
  private Votes settle(Window candidate) {
    Votes first = search(candidate, false);
    if (first.weight() < strictness.votes(candidate.size()) / 8) {
      return new Votes(candidate, 0);
    }
    Votes second = search(first.window(), true);
    if (second.weight() == 0) {
      return second;
    }
    return Votes.pool(List.of(second, search(second.window(), false)));
  }

  private Votes search(Window centre, boolean mirrored) {
    List<Votes> all = new ArrayList<>();
    for (double tilt : TILTS) {
      search.around(centre.turned(tilt), mirrored).forEach(window -> all.add(new Votes(window, 1)));
    }
    return all.isEmpty() ? new Votes(centre, 0) : Votes.pool(all);
  }
}
