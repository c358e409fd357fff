package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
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
 * <p>Immutable and thread-safe. A recogniser describes each image once and scores each pair once.
 * Memory holds the gallery's templates, but neither the probes' nor a table of all scores: error
 * rates are exact up to two million distinct scores of a kind, shared among the splits, and beyond
 * that are taken from scores rounded against the method.
 */
public final class Protocol {
  private final Trial trial;
  private final Workers workers;
  private final ScoreListener listener;

  private Protocol(Trial trial, Workers workers, ScoreListener listener) {
    this.trial = trial;
    this.workers = workers;
    this.listener = listener;
  }

  private static Protocol of(Trial trial) {
    return new Protocol(trial, Workers.allCores(), (probe, known, score) -> {});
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
    return of(new PairTrial(List.copyOf(pairs)));
  }

  /** The same protocol on other threads. A trainer keeps its own. */
  public Protocol using(Workers others) {
    return new Protocol(trial, others, listener);
  }

  /** The same protocol, telling a listener every score. */
  public Protocol reportingTo(ScoreListener scores) {
    return new Protocol(trial, workers, scores);
  }

  /** What would make the figures mislead, in a sentence each, such as probes that are enrolled. */
  public List<String> warnings() {
    return trial.warnings();
  }

  /** Measures a recogniser as it is. */
  public Result evaluate(Recognizer<?> recognizer) {
    Run run = new Run(workers, listener);
    return run.result(trial.test(recognizer, run));
  }

  /**
   * Measures a method that learns anew from each split's gallery.
   *
   * @throws IllegalArgumentException if a probe is in the gallery, or there is no gallery
   */
  public Result trainAndEvaluate(Trainer trainer) {
    Run run = new Run(workers, listener);
    return run.result(trial.learnAndTest(trainer, run));
  }

  /**
   * Measures a method that learns once, from other faces.
   *
   * @throws IllegalArgumentException if any of them is a probe
   */
  public Result trainAndEvaluate(Trainer trainer, List<? extends LabelledFace> training) {
    trainer.check(training);
    new Overlap().refuse(trial.probes(), training);
    Run run = new Run(workers, listener);
    return run.result(trial.test(trainer.train(run.found(training)), run));
  }
}
