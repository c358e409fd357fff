package io.github.monogenic.mbc;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.internal.store.Envelope;
import io.github.monogenic.mbc.internal.store.StoredFile;
import io.github.monogenic.mbc.internal.text.Names;
import io.github.monogenic.mbc.match.Cohort;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Known people, each with one or more templates, and the recogniser that made them. People come and
 * go at any time, with no retraining.
 *
 * <p>Thread-safe: searches run side by side, and each sees a change whole or not at all. A search
 * is exact, and takes time in proportion to the templates; a change does not. With the default
 * preset it holds about 110 KB for each untrained template, and a trained one's own size.
 */
public final class Gallery {
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final Roster roster;
  private volatile Mbc mbc;

  Gallery(Mbc mbc) {
    this.mbc = mbc;
    this.roster = new Roster(mbc.newIndex());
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
    return new StoredFile(Envelope.GALLERY, file).load(in -> read(in, workers));
  }

  /**
   * Loads, changes and saves a file while other threads and processes wait their turn, so that no
   * change is lost. If the change throws, the file stays as it was.
   *
   * @param forNewFile the recogniser to start with if there is no file yet
   * @return the gallery as it was saved
   */
  public static Gallery update(Path file, Mbc forNewFile, Consumer<Gallery> change)
      throws IOException {
    StoredFile stored = new StoredFile(Envelope.GALLERY, file);
    return stored.exclusively(
        () -> {
          Gallery gallery =
              Files.exists(file) ? load(file, forNewFile.workers()) : forNewFile.newGallery();
          change.accept(gallery);
          stored.save(gallery::write);
          return gallery;
        });
  }

  /**
   * Saves the people with the settings, model and calibration: atomically, and for the owner's eyes
   * only. Changes wait meanwhile. Where several processes change one file, use {@link #update}.
   *
   * @throws IOException also if the path holds something other than a sound gallery, which is kept
   */
  public void save(Path file) throws IOException {
    StoredFile stored = new StoredFile(Envelope.GALLERY, file);
    stored.exclusively(
        () -> {
          stored.save(this::write);
          return this;
        });
  }

  /** The recogniser whose templates it holds. */
  public Mbc mbc() {
    return mbc;
  }

  /** Sets its thresholds from faces that your own camera took, as {@link Mbc#calibrate} does. */
  public void calibrate(List<? extends LabelledFace> faces) {
    mbc = mbc.calibrate(faces);
  }

  /** Adds a face to a person, who may be new. */
  public void enroll(String person, Face face) {
    enroll(person, mbc.extract(face));
  }

  /**
   * Adds a template to a person, who may be new.
   *
   * @throws IllegalArgumentException if the name is blank, or the template is another recogniser's
   */
  public void enroll(String person, Template template) {
    String name = Names.canonical(person);
    holding(
        lock.writeLock(),
        () -> {
          roster.add(name, template);
          return this;
        });
  }

  /** Removes a person and all their templates, and tells whether they were enrolled. */
  public boolean remove(String person) {
    return holding(lock.writeLock(), () -> roster.remove(Names.canonical(person)));
  }

  /** How many templates each person has, in the order of their names. */
  public Map<String, Integer> people() {
    return Collections.unmodifiableMap(holding(lock.readLock(), roster::counts));
  }

  /** A person's templates; none if they are not enrolled. */
  public List<Template> templates(String person) {
    return holding(lock.readLock(), () -> roster.entries(Names.canonical(person)));
  }

  /** The most alike people, best first. Somebody is always closest, even to a stranger. */
  public List<Match> search(Face probe, int count) {
    return search(mbc.extract(probe), count);
  }

  /** The most alike people, best first. Somebody is always closest, even to a stranger. */
  public List<Match> search(Template probe, int count) {
    return holding(lock.readLock(), () -> roster.top(roster.scores(probe, mbc.workers()), count));
  }

  /** Who this is, or nobody. At most about 1 stranger in 100 gets a name, whatever the size. */
  public Optional<Match> identify(Face probe) {
    return identify(mbc.extract(probe));
  }

  /** Who this is, or nobody. At most about 1 stranger in 100 gets a name, whatever the size. */
  public Optional<Match> identify(Template probe) {
    return identify(probe, Mbc.DEFAULT_FALSE_ACCEPT_RATE);
  }

  /** Who this is, or nobody, as {@link #examine} decides. */
  public Optional<Match> identify(Face probe, double falseAcceptRate) {
    return identify(mbc.extract(probe), falseAcceptRate);
  }

  /** Who this is, or nobody, as {@link #examine} decides. */
  public Optional<Match> identify(Template probe, double falseAcceptRate) {
    return examine(probe, 1, falseAcceptRate).match();
  }

  /** Searches for so many people, and decides whether the best is the probe. */
  public Identification examine(Face probe, int count, double falseAcceptRate) {
    return examine(mbc.extract(probe), count, falseAcceptRate);
  }

  /**
   * Searches for so many people, and decides whether the best is the probe.
   *
   * @param falseAcceptRate the share of strangers' searches that may end in a name
   * @throws IllegalArgumentException if neither the calibration nor the number of people can
   *     support the rate, saying what would
   */
  public Identification examine(Template probe, int count, double falseAcceptRate) {
    return holding(
        lock.readLock(),
        () -> {
          double[] scores = roster.scores(probe, mbc.workers());
          List<Match> closest = roster.top(scores, count);
          if (closest.isEmpty()) {
            return new Identification(
                closest, mbc.thresholds().general().threshold(falseAcceptRate, 1, Cohort.NONE));
          }
          String person = closest.get(0).person();
          Template best = roster.closestEntry(scores, person);
          Cohort others = roster.cohort(scores, person);
          return new Identification(
              closest,
              mbc.thresholds()
                  .of(mbc.model(), probe, best, falseAcceptRate, scores.length, others));
        });
  }

  private static <T> T holding(Lock lock, Supplier<T> action) {
    lock.lock();
    try {
      return action.get();
    } finally {
      lock.unlock();
    }
  }

  private static Gallery read(BinaryReader in, Workers workers) throws IOException {
    Gallery gallery = Mbc.read(in).using(workers).newGallery();
    for (int people = in.readInt("the number of people", 0, Integer.MAX_VALUE);
        people > 0;
        people--) {
      String name = in.readText();
      for (int left = in.readInt("a person's templates", 1, Integer.MAX_VALUE); left > 0; left--) {
        gallery.roster.add(name, gallery.mbc.model().readFeatures(in));
      }
    }
    return gallery;
  }

  private void write(BinaryWriter out) throws IOException {
    lock.readLock().lock();
    try {
      mbc.write(out);
      Map<String, Integer> people = roster.counts();
      out.writeInt(people.size());
      for (Map.Entry<String, Integer> person : people.entrySet()) {
        out.writeText(person.getKey());
        out.writeInt(person.getValue());
        for (Template template : roster.entries(person.getKey())) {
          mbc.model().writeFeatures(template, out);
        }
      }
    } finally {
      lock.readLock().unlock();
    }
  }
}
