package io.github.monogenic.mbc.internal.linkage;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Agglomerative clustering on a gallery's search, in which each cluster is a person.
 *
 * <p>Every fit face starts alone and searches for its nearest clusters, and the links are tried,
 * strongest first. Then every cluster searches again, more widely, since the first neighbours may
 * all have been of one sitting, or strangers in the same pose; after that, only those that grew.
 * Unfit faces come last: each may join a cluster, but none joins two.
 */
public final class Clustering {
  /** The clusters that a search asks for, the face's own included. */
  private static final int NEAREST = 4;

  /** The same after the first round. The first stage ranks a turned head far from its owner. */
  private static final int WIDER = 48;

  private final List<Template> faces;
  private final Workers workers;
  private final Linkage linkage;
  private final Gallery gallery;

  /** The face that each of the gallery's templates is, in the order of their ids. */
  private final List<Integer> enrolled;

  /** Each face's cluster, which is numbered by one of its faces. */
  private final int[] clusters;

  private final List<List<Integer>> members = new ArrayList<>();

  private record Link(int from, int to, double score) {}

  /** Two clusters at the sizes at which they were compared. */
  private record Trial(int a, int sizeOfA, int b, int sizeOfB) {}

  private Clustering(Mbc mbc, List<Template> faces, Workers workers) {
    this.faces = faces;
    this.workers = workers;
    this.linkage = new Linkage(mbc, faces.size(), faces, workers);
    this.gallery = mbc.using(Workers.of(1)).newGallery();
    this.clusters = IntStream.range(0, faces.size()).toArray();
    this.enrolled = positions(true);
    for (int face = 0; face < faces.size(); face++) {
      members.add(new ArrayList<>(List.of(face)));
    }
    Enrollment unchecked = Enrollment.standard().evenIfDuplicate();
    enrolled.forEach(face -> gallery.enroll(Integer.toString(face), faces.get(face), unchecked));
  }

  /** Each face's cluster, as a number that only its fellows share. */
  public static int[] of(Mbc mbc, List<Template> faces, Workers workers) {
    Clustering clustering = new Clustering(mbc, faces, workers);
    List<Integer> joined = clustering.joinNeighboursOf(clustering.enrolled, NEAREST);
    List<Integer> probes = joined.isEmpty() ? joined : clustering.samplesOf(clustering.enrolled);
    while (!probes.isEmpty()) {
      probes = clustering.samplesOf(clustering.joinNeighboursOf(probes, WIDER));
    }
    clustering.placeUnfit();
    return clustering.clusters;
  }

  /** One round. Returns a face of each cluster that grew. */
  private List<Integer> joinNeighboursOf(List<Integer> probes, int count) {
    List<Link> links =
        workers.map("Searching", probes.size(), i -> linksOf(probes.get(i), count)).stream()
            .flatMap(List::stream)
            .sorted(Comparator.comparingDouble(link -> -link.score()))
            .toList();
    Set<Trial> tried = new HashSet<>();
    List<Integer> joined = new ArrayList<>();
    for (Link link : links) {
      int a = Math.min(clusters[link.from()], clusters[link.to()]);
      int b = Math.max(clusters[link.from()], clusters[link.to()]);
      if (a != b
          && tried.add(new Trial(a, members.get(a).size(), b, members.get(b).size()))
          && linkage.confirms(templates(a), templates(b), workers)) {
        join(a, b);
        joined.add(a);
      }
    }
    return joined;
  }

  /** The few faces that stand for each cluster to which some faces belong. */
  private List<Integer> samplesOf(List<Integer> some) {
    return some.stream()
        .map(face -> clusters[face])
        .distinct()
        .flatMap(cluster -> Linkage.sample(members.get(cluster)).stream())
        .toList();
  }

  private void placeUnfit() {
    List<Integer> unfit = positions(false);
    List<Integer> places = workers.map("Placing", unfit.size(), i -> placeOf(unfit.get(i)));
    for (int i = 0; i < unfit.size(); i++) {
      clusters[unfit.get(i)] = places.get(i);
    }
  }

  private int placeOf(int face) {
    List<Template> alone = List.of(faces.get(face));
    return linksOf(face, NEAREST).stream()
        .map(link -> clusters[link.to()])
        .filter(cluster -> linkage.confirms(alone, templates(cluster), workers))
        .findFirst()
        .orElse(face);
  }

  /** A face's links to other clusters, strongest first. */
  private List<Link> linksOf(int face, int count) {
    return gallery.search(faces.get(face), count).stream()
        .map(match -> new Link(face, enrolled.get((int) match.entry().id() - 1), match.score()))
        .filter(link -> clusters[link.to()] != clusters[face] && linkage.links(link.score()))
        .toList();
  }

  private void join(int a, int b) {
    int larger = members.get(a).size() >= members.get(b).size() ? a : b;
    int smaller = a + b - larger;
    gallery.merge(Integer.toString(smaller), Integer.toString(larger));
    members.get(smaller).forEach(face -> clusters[face] = larger);
    members.get(larger).addAll(members.set(smaller, List.of()));
  }

  private List<Template> templates(int cluster) {
    return Linkage.sample(members.get(cluster)).stream().map(faces::get).toList();
  }

  private List<Integer> positions(boolean fit) {
    return IntStream.range(0, faces.size())
        .filter(face -> Linkage.isFit(faces.get(face)) == fit)
        .boxed()
        .toList();
  }
}
