package io.github.monogenic.mbc.audit;

import static java.util.stream.Collectors.toSet;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.audit.Audit.Duplicate;
import io.github.monogenic.mbc.audit.Audit.Mislabelled;
import io.github.monogenic.mbc.internal.linkage.Linkage;
import io.github.monogenic.mbc.work.Workers;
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

  /** The most of a person's other templates among which one looks for its like. */
  private static final int MOST_FELLOWS = 32;

  private static final Workers ALONE = Workers.of(1);

  private final Gallery gallery;
  private final Workers workers;
  private final Linkage linkage;
  private final Map<String, List<Picture>> people = new LinkedHashMap<>();

  private record Picture(GalleryEntry entry, Template template) {
    String person() {
      return entry.person();
    }
  }

  /** A picture, and one of another person that is too like it for chance. */
  private record Link(Picture from, Picture to, double score) {}

  Auditor(Gallery gallery, Workers workers) {
    this.gallery = gallery;
    this.workers = workers;
    for (String person : gallery.people().keySet()) {
      List<GalleryEntry> entries = gallery.entries(person);
      List<Template> templates = gallery.templates(person);
      people.put(
          person,
          IntStream.range(0, entries.size())
              .mapToObj(i -> new Picture(entries.get(i), templates.get(i)))
              .toList());
    }
    List<Template> oneEach = people.values().stream().map(own -> own.get(0).template()).toList();
    this.linkage = new Linkage(gallery.mbc(), gallery.size(), oneEach, workers);
  }

  Audit audit() {
    List<Picture> pictures = people.values().stream().flatMap(List::stream).toList();
    List<List<Link>> links =
        workers.map("Searching", pictures.size(), i -> linksOf(pictures.get(i)));
    List<Mislabelled> mislabelled =
        present(
            workers.map("Checking", pictures.size(), i -> judge(pictures.get(i), links.get(i))));
    // A misfiled picture explains its own links, and makes no duplicate of two people.
    Set<GalleryEntry> odd = mislabelled.stream().map(Mislabelled::entry).collect(toSet());
    List<Link> suspects =
        strongestOfEachPair(
            links.stream()
                .flatMap(List::stream)
                .filter(
                    link -> !odd.contains(link.from().entry()) && !odd.contains(link.to().entry()))
                .toList());
    List<Duplicate> duplicates =
        present(workers.map("Comparing", suspects.size(), i -> duplicate(suspects.get(i))));
    return new Audit(duplicates, unexplained(mislabelled, duplicates));
  }

  /** Leaves out the pictures that only resemble their own person under another name. */
  private static List<Mislabelled> unexplained(List<Mislabelled> all, List<Duplicate> duplicates) {
    Set<Set<String>> same =
        duplicates.stream().map(pair -> names(pair.first(), pair.second())).collect(toSet());
    return all.stream()
        .filter(
            odd ->
                odd.resembles().filter(like -> same.contains(names(odd.entry(), like))).isEmpty())
        .toList();
  }

  private static Set<String> names(GalleryEntry a, GalleryEntry b) {
    return Set.of(a.person(), b.person());
  }

  private static <T> List<T> present(List<Optional<T>> findings) {
    return findings.stream().flatMap(Optional::stream).toList();
  }

  /** A picture's links to other people, strongest first. */
  private List<Link> linksOf(Picture picture) {
    return gallery.search(picture.template(), NEAREST).stream()
        .filter(match -> !match.person().equals(picture.person()) && linkage.links(match.score()))
        .map(match -> new Link(picture, pictureOf(match.entry()), match.score()))
        .toList();
  }

  private Optional<Mislabelled> judge(Picture picture, List<Link> links) {
    List<Template> alone = List.of(picture.template());
    List<Template> fellows =
        picturesOf(picture.person()).stream()
            .filter(other -> other.entry().id() != picture.entry().id())
            .map(Picture::template)
            .filter(Linkage::isFit)
            .toList();
    if (fellows.isEmpty() || linkage.confirms(alone, fellows, ALONE)) {
      return Optional.empty();
    }
    for (Link link : links) {
      if (linkage.confirms(alone, templatesOf(link.to().person()), ALONE)) {
        return Optional.of(new Mislabelled(picture.entry(), Optional.of(link.to().entry())));
      }
    }
    return standsOut(picture.template(), fellows)
        ? Optional.of(new Mislabelled(picture.entry(), Optional.empty()))
        : Optional.empty();
  }

  /** Whether a sound picture resembles none of some others, which are like each other. */
  private boolean standsOut(Template odd, List<Template> fellows) {
    int half = fellows.size() / 2;
    return Linkage.isFit(odd)
        && linkage.confirms(fellows.subList(0, half), fellows.subList(half, fellows.size()), ALONE)
        && Linkage.sample(fellows, MOST_FELLOWS).stream()
            .noneMatch(fellow -> linkage.resembles(odd, fellow));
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
              : new Link(link.to(), link.from(), link.score());
      strongest.merge(inOrder, inOrder, (a, b) -> a.score() >= b.score() ? a : b);
    }
    return List.copyOf(strongest.values());
  }

  private Optional<Duplicate> duplicate(Link link) {
    Picture a = link.from();
    Picture b = link.to();
    if (!linkage.confirms(templatesOf(a.person()), templatesOf(b.person()), ALONE)) {
      return Optional.empty();
    }
    double chance = gallery.mbc().compare(a.template(), b.template()).decision().chance();
    return Optional.of(new Duplicate(a.entry(), b.entry(), chance));
  }

  private Picture pictureOf(GalleryEntry entry) {
    return picturesOf(entry.person()).stream()
        .filter(picture -> picture.entry().id() == entry.id())
        .findAny()
        .orElseThrow();
  }

  /** A person's fit templates, or all if none is fit. */
  private List<Template> templatesOf(String person) {
    List<Template> all = picturesOf(person).stream().map(Picture::template).toList();
    List<Template> fit = all.stream().filter(Linkage::isFit).toList();
    return fit.isEmpty() ? all : fit;
  }

  private List<Picture> picturesOf(String person) {
    return Objects.requireNonNull(people.get(person));
  }
}
