package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What one evaluation shares and gathers: threads, the listener, mistakes and missing faces. */
final class Run {
  /** The score of a pair that lacks a face. */
  static final double NO_SCORE = Double.NEGATIVE_INFINITY;

  private final Workers workers;
  private final ScoreListener listener;
  private final Set<LabelledFace> notFound = ConcurrentHashMap.newKeySet();
  private final Map<LabelledFace, Mistake> mistakes = new LinkedHashMap<>();
  private final Map<LabelledFace, LabelledFace> loaded = new ConcurrentHashMap<>();

  Run(Workers workers, ScoreListener listener) {
    this.workers = workers;
    this.listener = listener;
  }

  Workers workers() {
    return workers;
  }

  /** Describes a face, or notes that it was not found. */
  <T> Optional<T> extract(Recognizer<T> recognizer, LabelledFace face) {
    return ifFound(face, () -> recognizer.extract(loaded.getOrDefault(face, face).face()));
  }

  /** The faces that are found, kept at hand so that a trainer need not search for them again. */
  List<LabelledFace> found(List<? extends LabelledFace> faces) {
    return workers
        .map("Reading", faces.size(), i -> ifFound(faces.get(i), () -> load(faces.get(i))))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  /** Passes a score on to the listener. Callers take turns. */
  void scored(LabelledFace probe, LabelledFace known, double score) {
    if (Double.isNaN(score)) {
      throw new IllegalArgumentException("the score of " + probe + " against " + known + " is NaN");
    }
    listener.scored(probe, known, score);
  }

  /** Keeps a mistake if it is its probe's worst. Callers take turns. */
  void note(Mistake mistake) {
    mistakes.merge(mistake.probe(), mistake, (a, b) -> b.margin() > a.margin() ? b : a);
  }

  Result result(List<Round> rounds) {
    return new Result(
        rounds,
        mistakes.values().stream()
            .sorted(Comparator.comparing(Mistake::margin).reversed())
            .toList(),
        notFound.stream().sorted(Comparator.comparing(Run::label, new NaturalOrder())).toList());
  }

  private static String label(LabelledFace face) {
    return face instanceof FaceFile ? face.toString() : face.person();
  }

  private LabelledFace load(LabelledFace face) {
    LabelledFace known = loaded.get(face);
    if (known == null) {
      known = face instanceof FaceFile file ? file.load() : checked(face);
      loaded.put(face, known);
    }
    return known;
  }

  private static LabelledFace checked(LabelledFace face) {
    face.face();
    return face;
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
