package io.github.monogenic.mbc.audit;

import static java.util.stream.Collectors.toSet;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.audit.Audit.Duplicate;
import io.github.monogenic.mbc.audit.Audit.Mislabelled;
import io.github.monogenic.mbc.internal.linkage.Linkage;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Searches a gallery for each of its own templates, and judges what that finds. */
final class Auditor {
  /** The people that a search asks for, the template's own included. */
  private static final int NEAREST = 4;

  /** A person needs so many other templates for one to stand out among them. */
  private static final int FEWEST_FELLOWS = 2;

  /** The mean evidence below which a template looks like a stranger among its person's others. */
  private static final double UNLIKE = 1;

  /** How much more alike those others must be to each other, for the template to be the odd one. */
  private static final double CONTRAST = 3;

  private static final Workers ALONE = Workers.of(1);

  private final Gallery gallery;
  private final Linkage linkage;
  private final Map<String, List<Face>> people = new LinkedHashMap<>();

  private record Face(GalleryEntry entry, Template template) {
    String person() {
      return entry.person();
    }
  }

  /** A face, and one of another person that is too like it for chance. */
  private record Link(Face from, Face to, double evidence) {}

  Auditor(Gallery gallery) {
    this.gallery = gallery;
    this.linkage = new Linkage(gallery.mbc(), gallery.size());
    for (String person : gallery.people().keySet()) {
      List<GalleryEntry> entries = gallery.entries(person);
      List<Template> templates = gallery.templates(person);
      people.put(
          person,
          IntStream.range(0, entries.size())
              .mapToObj(i -> new Face(entries.get(i), templates.get(i)))
              .toList());
    }
  }

  Audit audit(Workers workers) {
    List<Face> faces = people.values().stream().flatMap(List::stream).toList();
    List<List<Link>> links = workers.map("Searching", faces.size(), i -> linksOf(faces.get(i)));
    List<Mislabelled> mislabelled =
        present(workers.map("Checking", faces.size(), i -> judge(faces.get(i), links.get(i))));
    // A misfiled picture explains its own links, and makes no duplicate of two people.
    Set<GalleryEntry> odd = mislabelled.stream().map(Mislabelled::entry).collect(toSet());
    List<Link> suspects =
        strongestOfEachPair(
            links.stream()
                .flatMap(List::stream)
                .filter(
                    link -> !odd.contains(link.from().entry()) && !odd.contains(link.to().entry()))
                .toList());
    return new Audit(
        present(workers.map("Comparing", suspects.size(), i -> duplicate(suspects.get(i)))),
        mislabelled);
  }

  private static <T> List<T> present(List<Optional<T>> findings) {
    return findings.stream().flatMap(Optional::stream).toList();
  }

  /** A face's links to other people, strongest first. */
  private List<Link> linksOf(Face face) {
    List<Link> links = new ArrayList<>();
    for (Match match : gallery.search(face.template(), NEAREST)) {
      if (!match.person().equals(face.person())) {
        Face other =
            facesOf(match.person()).stream()
                .filter(each -> each.entry().id() == match.entry().id())
                .findAny()
                .orElseThrow();
        double evidence = linkage.evidence(face.template(), other.template());
        if (linkage.links(evidence)) {
          links.add(new Link(face, other, evidence));
        }
      }
    }
    return links;
  }

  private Optional<Mislabelled> judge(Face face, List<Link> links) {
    List<Template> alone = List.of(face.template());
    List<Template> fellows =
        facesOf(face.person()).stream()
            .filter(other -> other.entry().id() != face.entry().id())
            .map(Face::template)
            .filter(Linkage::isFit)
            .toList();
    double own = linkage.evidence(alone, fellows, ALONE);
    if (fellows.isEmpty() || linkage.confirms(own)) {
      return Optional.empty();
    }
    for (Link link : links) {
      if (linkage.confirms(linkage.evidence(alone, templatesOf(link.to().person()), ALONE))) {
        return Optional.of(new Mislabelled(face.entry(), Optional.of(link.to().entry())));
      }
    }
    return Linkage.isFit(face.template()) && own < UNLIKE && cohesion(fellows) > own + CONTRAST
        ? Optional.of(new Mislabelled(face.entry(), Optional.empty()))
        : Optional.empty();
  }

  /** How alike some templates are to each other. */
  private double cohesion(List<Template> set) {
    int half = set.size() / 2;
    return set.size() < FEWEST_FELLOWS
        ? 0
        : linkage.evidence(set.subList(0, half), set.subList(half, set.size()), ALONE);
  }

  private static List<Link> strongestOfEachPair(List<Link> links) {
    Map<Link, Link> strongest =
        new TreeMap<>(
            Comparator.comparing((Link link) -> link.from().person())
                .thenComparing(link -> link.to().person()));
    for (Link link : links) {
      Link inOrder =
          link.from().person().compareTo(link.to().person()) < 0
              ? link
              : new Link(link.to(), link.from(), link.evidence());
      strongest.merge(inOrder, inOrder, (a, b) -> a.evidence() >= b.evidence() ? a : b);
    }
    return List.copyOf(strongest.values());
  }

  private Optional<Duplicate> duplicate(Link link) {
    double throughout =
        linkage.evidence(templatesOf(link.from().person()), templatesOf(link.to().person()), ALONE);
    return linkage.confirms(throughout)
        ? Optional.of(
            new Duplicate(link.from().entry(), link.to().entry(), Math.pow(10, -link.evidence())))
        : Optional.empty();
  }

  private List<Template> templatesOf(String person) {
    return Linkage.sample(facesOf(person)).stream().map(Face::template).toList();
  }

  private List<Face> facesOf(String person) {
    return Objects.requireNonNull(people.get(person));
  }
}
