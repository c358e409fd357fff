package io.github.monogenic.mbc.group;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.internal.linkage.Clustering;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Unlabelled faces, sorted by person. Where in doubt it keeps faces apart, so one person may have
 * several groups. An unfit picture can join a group, but never joins two groups into one.
 *
 * <pre>{@code
 * List<Template> faces = photos.stream().map(mbc::extract).toList();
 * List<List<Integer>> people = Grouping.of(mbc, faces).groups();
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class Grouping {
  private final List<List<Integer>> groups;
  private final int[] groupOf;

  private Grouping(int[] clusters) {
    Map<Integer, List<Integer>> members = new LinkedHashMap<>();
    for (int face = 0; face < clusters.length; face++) {
      members.computeIfAbsent(clusters[face], cluster -> new ArrayList<>()).add(face);
    }
    groups =
        members.values().stream()
            .sorted(Comparator.comparingInt(group -> -group.size()))
            .map(List::copyOf)
            .toList();
    groupOf = new int[clusters.length];
    for (int group = 0; group < groups.size(); group++) {
      for (int face : groups.get(group)) {
        groupOf[face] = group;
      }
    }
  }

  /** Groups faces on all cores, as {@link #of(Mbc, List, Workers)} does. */
  public static Grouping of(Mbc mbc, List<Template> faces) {
    return of(mbc, faces, Workers.allCores());
  }

  /**
   * Groups faces. It takes about two searches of them all and some dozens of comparisons for each
   * face, and memory in proportion to their number. The result does not depend on the workers.
   *
   * @param mbc the recogniser that made the templates
   * @throws IllegalArgumentException if a template is another recogniser's, or this one {@linkplain
   *     Mbc#hasThreshold has no threshold}
   */
  public static Grouping of(Mbc mbc, List<Template> faces, Workers workers) {
    return new Grouping(Clustering.of(mbc, List.copyOf(faces), workers));
  }

  /**
   * The groups, largest first, each as the positions of its faces in rising order. Every face is in
   * exactly one, if need be alone.
   */
  public List<List<Integer>> groups() {
    return groups;
  }

  /** Which of the {@link #groups} holds the face at a position. */
  public int groupOf(int face) {
    return groupOf[face];
  }
}
