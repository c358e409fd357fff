package io.github.monogenic.mbc;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.pipeline.Features;
import io.github.monogenic.mbc.internal.search.Roster;
import io.github.monogenic.mbc.internal.text.Names;
import io.github.monogenic.mbc.quality.Quality;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Known people, each with one or more templates, and the recogniser that made them. People come and
 * go at any time, with no retraining.
 *
 * <p>Thread-safe: searches run side by side, also during a save, and each sees a change whole or
 * not at all. A search takes time in proportion to the templates, and memory holds each once.
 */
public final class Gallery {
  private final SharedRoster roster;
  private final AtomicReference<Mbc> mbc;

  Gallery(Mbc mbc, Roster roster) {
    this.mbc = new AtomicReference<>(mbc);
    this.roster = new SharedRoster(roster);
  }

  /**
   * Reads what {@link #save} wrote.
   *
   * @throws IOException if the file is missing, damaged, not a gallery, or from a newer release
   */
  public static Gallery load(Path file) throws IOException {
    return load(file, Workers.allCores());
  }

  /** The same, for a gallery that searches and calibrates on these workers, not all cores. */
  public static Gallery load(Path file, Workers workers) throws IOException {
    return new GalleryFile(file).load(null, workers);
  }

  /** The same, for a gallery that was made with a coder of your own. Any other coder is refused. */
  public static Gallery load(Path file, Coder coder) throws IOException {
    return new GalleryFile(file).load(coder, Workers.allCores());
  }

  /**
   * Reads only a saved gallery's recogniser, to extract faces for it without holding its people in
   * memory.
   */
  public static Mbc loadMbc(Path file) throws IOException {
    return new GalleryFile(file).loadMbc();
  }

  /**
   * Loads, changes and saves a file while other threads and processes wait their turn, so that no
   * change is lost. If the change throws, the file stays as it was.
   *
   * @param forNewFile the recogniser to start with if there is no file yet. Its workers, and its
   *     coder if that is your own, serve an existing file too
   * @return the gallery as it was saved
   */
  public static Gallery update(Path file, Mbc forNewFile, Consumer<Gallery> change)
      throws IOException {
    return new GalleryFile(file).update(forNewFile, change);
  }

  /**
   * Saves the people with the settings, model and calibrations, atomically. A new file is for its
   * owner's eyes only. Changes wait meanwhile. Where several processes change one file, use {@link
   * #update}.
   *
   * @throws IOException also if the path holds something other than a sound gallery, which is kept
   */
  public void save(Path file) throws IOException {
    new GalleryFile(file).save(this);
  }

  /** The recogniser whose templates it holds. */
  public Mbc mbc() {
    return requireNonNull(mbc.get());
  }

  /** Calibrates it for one more camera, as {@link Mbc#calibrate} does. */
  public void calibrate(List<? extends LabelledFace> faces) {
    calibrateAs(mbc().uncalibrated().calibrate(faces));
  }

  /**
   * Adds the calibrations that another recogniser has.
   *
   * @throws IllegalArgumentException if it has other settings or another model
   */
  public void calibrateAs(Mbc calibrated) {
    mbc.updateAndGet(own -> own.withCalibrationsOf(calibrated));
  }

  /** Forgets every calibration of yours, to start again. */
  public void resetCalibration() {
    mbc.updateAndGet(Mbc::uncalibrated);
  }

  /**
   * Adds a face to a person, who may be new, as {@link #enroll(String, Template, Enrollment)} does.
   */
  public void enroll(String person, Face face) {
    enroll(person, mbc().extract(face));
  }

  /**
   * Adds a template to a person, who may be new, as {@link #enroll(String, Template, Enrollment)}
   * does.
   */
  public void enroll(String person, Template template) {
    enroll(person, template, Enrollment.standard());
  }

  /** Adds a face to a person, who may be new, refusing only what you say, and gives its entry. */
  public GalleryEntry enroll(String person, Face face, Enrollment checks) {
    return enroll(person, mbc().extract(face), checks);
  }

  /**
   * Adds a template to a person, who may be new. If they have that picture already, nothing
   * changes.
   *
   * <p>Checking whether the face is somebody else's takes a search. A template that was read from
   * bytes or from a gallery is spared it, so that loading many takes time in proportion to their
   * number.
   *
   * @return the new entry, or the one that holds that picture
   * @throws EnrollmentException if the picture is unfit, or the face is clearly somebody else's
   * @throws IllegalArgumentException if the name is blank, or the template is another recogniser's
   */
  public GalleryEntry enroll(String person, Template template, Enrollment checks) {
    String name = Names.canonical(person);
    return roster.change(
        known -> admit(known, name, template, checks), known -> add(known, name, template));
  }

  /** Replaces a person's templates in one step, refusing what {@link #enroll} does. */
  public List<GalleryEntry> replace(String person, List<Template> templates) {
    return replace(person, templates, Enrollment.standard());
  }

  /**
   * Replaces a person's templates in one step. A picture that they have already keeps its entry. If
   * any template is refused, nothing changes.
   *
   * @throws IllegalArgumentException also if there are no templates, or the person is not enrolled
   */
  public List<GalleryEntry> replace(String person, List<Template> templates, Enrollment checks) {
    String name = Names.canonical(person);
    List<Template> fresh = List.copyOf(templates);
    if (fresh.isEmpty()) {
      throw new IllegalArgumentException(
          "no templates were given for '" + name + "'; to have none, remove the person");
    }
    return roster.change(
        known -> {
          requireEnrolled(known, name);
          fresh.forEach(template -> admit(known, name, template, checks));
        },
        known -> {
          List<GalleryEntry> kept =
              fresh.stream().map(template -> add(known, name, template)).distinct().toList();
          Set<Long> ids = kept.stream().map(GalleryEntry::id).collect(Collectors.toSet());
          known.remove(name, reference -> !ids.contains(reference.id()));
          return kept;
        });
  }

  /** Removes a person and all their templates, and tells whether they were enrolled. */
  public boolean remove(String person) {
    return roster.change(known -> known.remove(Names.canonical(person), every -> true));
  }

  /**
   * Removes the template with an id, and its person if it was their last. Tells whether there was
   * one.
   */
  public boolean removeTemplate(long id) {
    return roster.change(
        known ->
            known
                .ownerOf(id)
                .map(owner -> known.remove(owner, reference -> reference.id() == id))
                .orElse(false));
  }

  /**
   * Gives a person another name.
   *
   * @throws IllegalArgumentException if they are not enrolled, or somebody else has that name
   */
  public void rename(String person, String newName) {
    String from = Names.canonical(person);
    String to = Names.canonical(newName);
    move(
        from,
        to,
        known -> {
          if (known.has(to) && !to.equals(from)) {
            throw new IllegalArgumentException(
                "'" + to + "' is enrolled already; if the two are one person, merge them");
          }
        });
  }

  /**
   * Gives all of one person's templates to another, whose name remains. A picture that both have is
   * kept once.
   *
   * @throws IllegalArgumentException if either is not enrolled
   */
  public void merge(String person, String into) {
    String to = Names.canonical(into);
    move(Names.canonical(person), to, known -> requireEnrolled(known, to));
  }

  /** The number of templates. */
  public int size() {
    return roster.read(Roster::size);
  }

  /** How many templates each person has, in the order of their names. */
  public Map<String, Integer> people() {
    return Collections.unmodifiableMap(roster.read(Roster::counts));
  }

  /** A person's entries, oldest first; none if they are not enrolled. */
  public List<GalleryEntry> entries(String person) {
    String name = Names.canonical(person);
    return roster.read(
        known ->
            Arrays.stream(known.positions(name))
                .mapToObj(at -> GalleryEntry.of(name, known.reference(at)))
                .toList());
  }

  /** A person's templates, in the order of their {@link #entries}. */
  public List<Template> templates(String person) {
    return roster.read(
        known ->
            Arrays.stream(known.positions(Names.canonical(person)))
                .mapToObj(
                    at ->
                        mbc()
                            .model()
                            .template(known.features(at), Template.Source.STORAGE)
                            .labelled(Objects.requireNonNullElse(known.reference(at).label(), "")))
                .toList());
  }

  /** The most alike people, best first. Somebody is always closest, even to a stranger. */
  public List<Match> search(Face probe, int count) {
    return search(mbc().extract(probe), count);
  }

  /** The most alike people, best first. Somebody is always closest, even to a stranger. */
  public List<Match> search(Template probe, int count) {
    return roster.read(known -> shortlist(known, probe, count)).closest();
  }

  /** Who this is, or nobody, at a false-accept rate of 1% for the whole search. */
  public Optional<Match> identify(Face probe) {
    return identify(mbc().extract(probe));
  }

  /** Who this is, or nobody, at a false-accept rate of 1% for the whole search. */
  public Optional<Match> identify(Template probe) {
    return identify(probe, Mbc.DEFAULT_FALSE_ACCEPT_RATE);
  }

  /** Who this is, or nobody, as {@link #examine} decides. */
  public Optional<Match> identify(Face probe, double falseAcceptRate) {
    return identify(mbc().extract(probe), falseAcceptRate);
  }

  /** Who this is, or nobody, as {@link #examine} decides. */
  public Optional<Match> identify(Template probe, double falseAcceptRate) {
    return examine(probe, 1, falseAcceptRate).match();
  }

  /** Searches for so many people, and decides whether the best is the probe. */
  public Identification examine(Face probe, int count, double falseAcceptRate) {
    return examine(mbc().extract(probe), count, falseAcceptRate);
  }

  /**
   * Searches for so many people, and decides whether the best is the probe.
   *
   * @param falseAcceptRate the share of strangers' searches that may end in a name
   * @throws IllegalArgumentException if neither the calibration nor the number of people can
   *     support the rate, saying what would
   */
  public Identification examine(Template probe, int count, double falseAcceptRate) {
    return roster.read(known -> shortlist(known, probe, count).decide(falseAcceptRate));
  }

  /** The candidates in a search for so many people, to be merged with those of other galleries. */
  public Shortlist shortlist(Template probe, int count) {
    return roster.read(known -> shortlist(known, probe, count).detached());
  }

  SharedRoster roster() {
    return roster;
  }

  private Shortlist shortlist(Roster known, Template probe, int count) {
    Features features = mbc().model().features(probe);
    return mbc().shortlist(known.candidates(features, count, mbc().workers()), features.quality());
  }

  /** Refuses what an enrolment must. */
  private void admit(Roster known, String name, Template template, Enrollment checks) {
    if (known.samePicture(name, mbc().model().features(template)).isPresent()) {
      return;
    }
    Optional<Quality> unfit = template.quality().filter(quality -> !quality.fit());
    if (checks.refusesUnfit() && unfit.isPresent()) {
      throw new EnrollmentException(unfit.get());
    }
    if (checks.refusesDuplicate() && template.source() == Template.Source.PICTURE) {
      List<String> matches = shortlist(known, template, 1).clearMatches();
      if (!matches.isEmpty() && !matches.contains(name)) {
        throw new EnrollmentException(matches.get(0));
      }
    }
  }

  private static GalleryEntry add(Roster known, String name, Template template) {
    return GalleryEntry.of(
        name,
        known
            .samePicture(name, template.features())
            .orElseGet(() -> known.add(name, template.label().orElse(null), template.features())));
  }

  private void move(String from, String to, Consumer<Roster> check) {
    Consumer<Roster> enrolled = known -> requireEnrolled(known, from);
    roster.change(
        enrolled.andThen(check),
        known -> {
          known.move(from, to);
          return to;
        });
  }

  private static void requireEnrolled(Roster known, String name) {
    if (!known.has(name)) {
      throw new IllegalArgumentException("nobody named '" + name + "' is enrolled");
    }
  }
}
