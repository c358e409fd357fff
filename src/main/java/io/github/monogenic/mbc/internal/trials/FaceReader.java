package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.text.NaturalOrder;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Reads the faces of one evaluation, and notes those that are not found. Thread-safe. */
public final class FaceReader {
  private final FaceFiles files;
  private final Workers workers;
  private final Map<LabelledFace, LabelledFace> loaded;
  private final Set<LabelledFace> notFound = ConcurrentHashMap.newKeySet();

  /** A reader that has read nothing yet. */
  public FaceReader(FaceFiles files, Workers workers) {
    this(files, workers, new ConcurrentHashMap<>());
  }

  private FaceReader(FaceFiles files, Workers workers, Map<LabelledFace, LabelledFace> loaded) {
    this.files = files;
    this.workers = workers;
    this.loaded = loaded;
  }

  /** A reader for another evaluation, which shares the faces that this one has loaded. */
  public FaceReader forAnotherEvaluation() {
    return new FaceReader(files, workers, loaded);
  }

  /** The faces that are found, kept at hand so that none is searched for again. */
  public List<LabelledFace> load(List<? extends LabelledFace> faces) {
    return workers
        .map("Reading", faces.size(), i -> ifFound(faces.get(i), () -> load(faces.get(i))))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  /** Trains on the faces that are found, refusing any that is also a probe. */
  public Recognizer<?> train(
      Trainer trainer, List<? extends LabelledFace> training, List<LabelledFace> probes) {
    check(trainer, training, probes);
    return trainer.train(load(training));
  }

  /** Refuses what {@link #train} would, without reading an image. */
  void check(Trainer trainer, List<? extends LabelledFace> training, List<LabelledFace> probes) {
    trainer.check(training);
    new Overlap(files).refuse(probes, training);
  }

  /** Describes a face, or notes that it was not found. */
  <T> Optional<T> extract(Recognizer<T> recognizer, LabelledFace face) {
    return ifFound(face, () -> recognizer.extract(loaded.getOrDefault(face, face).face()));
  }

  /** The faces that were not found, in the natural order of their files or people. */
  public List<LabelledFace> notFound() {
    return notFound.stream().sorted(Comparator.comparing(this::label, new NaturalOrder())).toList();
  }

  Workers workers() {
    return workers;
  }

  private String label(LabelledFace face) {
    return files.fileOf(face).map(Path::toString).orElse(face.person());
  }

  private LabelledFace load(LabelledFace face) {
    LabelledFace known = loaded.get(face);
    if (known == null) {
      known = files.load(face);
      loaded.put(face, known);
    }
    return known;
  }

  private <T> Optional<T> ifFound(LabelledFace face, Supplier<T> read) {
    try {
      return notFound.contains(face) ? Optional.empty() : Optional.of(read.get());
    } catch (NoFaceException e) {
      notFound.add(face);
      return Optional.empty();
    }
  }
}
