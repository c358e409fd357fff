package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.trials.CrossValidation;
import io.github.monogenic.mbc.internal.trials.FaceReader;
import io.github.monogenic.mbc.internal.trials.FoldPair;
import io.github.monogenic.mbc.internal.trials.GalleryTrial;
import io.github.monogenic.mbc.internal.trials.PairTrial;
import io.github.monogenic.mbc.internal.trials.Run;
import io.github.monogenic.mbc.internal.trials.ScoredPair;
import io.github.monogenic.mbc.internal.trials.Split;
import io.github.monogenic.mbc.internal.trials.Trial;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An experiment that any recogniser can be put through.
 *
 * <pre>{@code
 * DataSet faces = DataSet.read(folder, FaceLocator.cropped());
 * Result result = Protocol.enrolling(5, faces).evaluate(Mbc.defaults());
 * double rank1 = result.accuracy().value();
 * }</pre>
 *
 * <p>A photo in which no face is found counts as a miss. Any other bad image ends the evaluation,
 * with an {@link java.io.UncheckedIOException} or {@link IllegalArgumentException} that names it.
 *
 * <p>Ranks come from the search that a {@link io.github.monogenic.mbc.Gallery} runs. A second stage
 * is slow for all pairs, so its error rates come from a {@linkplain #sampling sample} of them.
 *
 * <p>Immutable and thread-safe. A recogniser describes each image once and scores each pair once.
 * Memory holds the gallery's templates, but neither the probes' nor a table of all scores: error
 * rates are exact up to two million distinct scores of a kind, shared among the splits, and beyond
 * that are taken from scores rounded against the method.
 */
public final class Protocol {
  private static final long DEFAULT_IMPOSTOR_PAIRS = 100_000;

  private final Trial trial;
  private final Workers workers;
  private final Optional<Consumer<ScoredPair>> listener;
  private final long impostorPairs;

  private Protocol(
      Trial trial, Workers workers, Optional<Consumer<ScoredPair>> listener, long impostorPairs) {
    this.trial = trial;
    this.workers = workers;
    this.listener = listener;
    this.impostorPairs = impostorPairs;
  }

  private static Protocol of(Trial trial) {
    return new Protocol(trial, Workers.allCores(), Optional.empty(), DEFAULT_IMPOSTOR_PAIRS);
  }

  /**
   * For each j, enrols every person's images j to j + n - 1, cyclically, and identifies the rest.
   * There are as many splits as the most images that anyone has. People with n images or fewer are
   * enrolled and never probed.
   */
  public static Protocol enrolling(int n, List<? extends LabelledFace> faces) {
    List<LabelledFace> all = List.copyOf(faces);
    return of(new GalleryTrial(all, Split.cyclic(all, n)));
  }

  /** Enrols one list and identifies another. A probe whose person is not enrolled is a miss. */
  public static Protocol identifying(
      List<? extends LabelledFace> gallery, List<? extends LabelledFace> probes) {
    List<LabelledFace> all =
        Stream.<LabelledFace>concat(gallery.stream(), probes.stream()).toList();
    return of(new GalleryTrial(all, List.of(Split.at(gallery.size(), all.size()))));
  }

  /** Judges each fold's pairs by the threshold that does best on the other folds. */
  public static Protocol verifying(List<Pair> pairs) {
    return of(
        new PairTrial(
            pairs.stream()
                .map(pair -> new FoldPair(pair.probe(), pair.known(), pair.fold()))
                .toList()));
  }

  /**
   * Cross-validation with disjoint people. In the natural order of their names, person i goes to
   * fold i mod {@code folds}. Each fold is measured as {@link #enrolling} n images would, and
   * {@link #trainAndEvaluate(Trainer)} learns from the other folds.
   */
  public static Protocol crossValidating(int folds, int n, List<? extends LabelledFace> faces) {
    return of(CrossValidation.of(folds, n, List.copyOf(faces)));
  }

  /**
   * The same protocol, in which only some pairs count. Any other pair is in no error rate, and its
   * known face is hidden from that probe's search. A probe whose own person is hidden altogether is
   * left out of the ranks.
   *
   * @param mask takes a probe and a known face, as they were given, and must be thread-safe
   * @throws IllegalArgumentException if no pair of one person is left
   */
  public Protocol counting(BiPredicate<? super LabelledFace, ? super LabelledFace> mask) {
    return new Protocol(trial.masked(mask::test), workers, listener, impostorPairs);
  }

  /** The same protocol on other threads. A trainer keeps its own. */
  public Protocol using(Workers others) {
    return new Protocol(trial, others, listener, impostorPairs);
  }

  /**
   * The same protocol, with error rates from about so many impostor pairs over all its rounds, in
   * place of 100,000. Only a recogniser with a second stage is sampled, and only where nobody
   * listens to the scores. Ranks, genuine pairs and lists of pairs are never sampled.
   */
  public Protocol sampling(long pairs) {
    if (pairs < 0) {
      throw new IllegalArgumentException("cannot sample " + pairs + " impostor pairs");
    }
    return new Protocol(trial, workers, listener, pairs);
  }

  /** The same protocol, telling a listener every score. No pair is then left out of a sample. */
  public Protocol reportingTo(ScoreListener scores) {
    return new Protocol(
        trial,
        workers,
        Optional.of(pair -> scores.scored(pair.probe(), pair.reference(), pair.score())),
        impostorPairs);
  }

  /** What would make the figures mislead, in a sentence each, such as probes that are enrolled. */
  public List<String> warnings() {
    return trial.warnings(StoredFaces.overlap());
  }

  /** Measures a recogniser as it is. */
  public Result evaluate(Recognizer<?> recognizer) {
    return evaluate(recognizer, StoredFaces.reader(workers));
  }

  /**
   * Measures a method that learns anew for each round: from a split's gallery, or from the other
   * folds' people. For pairs, the next fold sets the threshold, and the method learns from the
   * people who are in neither.
   *
   * @throws IllegalArgumentException if a face to learn from is also a probe
   */
  public Result trainAndEvaluate(Trainer trainer) {
    return learnEachRound(trainer, StoredFaces.reader(workers));
  }

  /**
   * Measures a method that learns once, from other faces.
   *
   * @throws IllegalArgumentException if any of them is a probe
   */
  public Result trainAndEvaluate(Trainer trainer, List<? extends LabelledFace> training) {
    return learnOnce(trainer, training, StoredFaces.reader(workers));
  }

  /**
   * Measures a recogniser for each value of a setting. The images are read, and their faces found,
   * only once while memory is plentiful.
   *
   * @return the results in the order of the values
   */
  public <V> Map<V, Result> sweep(
      List<V> values, Function<? super V, ? extends Recognizer<?>> method) {
    return forEach(values, method, this::evaluate);
  }

  /** A {@link #sweep} of methods that learn, as in {@link #trainAndEvaluate(Trainer)}. */
  public <V> Map<V, Result> trainAndSweep(
      List<V> values, Function<? super V, ? extends Trainer> method) {
    return forEach(values, method, this::learnEachRound);
  }

  /** A {@link #sweep} of methods that learn, as in {@link #trainAndEvaluate(Trainer, List)}. */
  public <V> Map<V, Result> trainAndSweep(
      List<V> values,
      Function<? super V, ? extends Trainer> method,
      List<? extends LabelledFace> training) {
    return forEach(values, method, (trainer, reader) -> learnOnce(trainer, training, reader));
  }

  /** Makes all the methods first, so that a bad value is refused before any work is done. */
  private <V, M> Map<V, Result> forEach(
      List<V> values,
      Function<? super V, ? extends M> method,
      BiFunction<M, FaceReader, Result> measure) {
    Map<V, M> methods = new LinkedHashMap<>();
    values.forEach(value -> methods.put(value, method.apply(value)));
    FaceReader reader = StoredFaces.reader(workers);
    reader.load(trial.faces());
    Map<V, Result> results = new LinkedHashMap<>();
    methods.forEach(
        (value, made) -> results.put(value, measure.apply(made, reader.forAnotherEvaluation())));
    return Collections.unmodifiableMap(results);
  }

  private Result evaluate(Recognizer<?> recognizer, FaceReader reader) {
    Run run = new Run(reader, listener, impostorPairs);
    return new Result(trial.test(recognizer, run), trial.hasFolds(), run);
  }

  private Result learnEachRound(Trainer trainer, FaceReader reader) {
    Run run = new Run(reader, listener, impostorPairs);
    return new Result(trial.learnAndTest(trainer, run), trial.hasFolds(), run);
  }

  private Result learnOnce(
      Trainer trainer, List<? extends LabelledFace> training, FaceReader reader) {
    return evaluate(reader.train(trainer, training, trial.probes()), reader);
  }
}
