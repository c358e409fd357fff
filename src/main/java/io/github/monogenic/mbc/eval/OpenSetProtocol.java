package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.trials.DoorTrial;
import io.github.monogenic.mbc.internal.trials.FaceReader;
import io.github.monogenic.mbc.internal.trials.Split;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The door test: how many members a method names, and how many strangers.
 *
 * <pre>{@code
 * OpenSetResult door = OpenSetProtocol.enrolling(1, faces).evaluate(Mbc.defaults());
 * double members = door.membersNamed().value();
 * }</pre>
 *
 * <p>The people are numbered in the natural order of their names. First the even ones are enrolled
 * and the odd ones are strangers; then they change places. An {@link io.github.monogenic.mbc.Mbc}
 * that has a threshold answers through a real {@link io.github.monogenic.mbc.Gallery}. Any other
 * recogniser gets the lowest threshold that keeps the false-accept rate on these very probes, which
 * flatters it.
 *
 * <p>Immutable and thread-safe. Bad images are treated as {@link Protocol} treats them.
 */
public final class OpenSetProtocol {
  private final DoorTrial trial;
  private final double falseAcceptRate;
  private final Workers workers;

  private OpenSetProtocol(DoorTrial trial, double falseAcceptRate, Workers workers) {
    this.trial = trial;
    this.falseAcceptRate = falseAcceptRate;
    this.workers = workers;
  }

  private static OpenSetProtocol of(DoorTrial trial) {
    return new OpenSetProtocol(trial, Mbc.DEFAULT_FALSE_ACCEPT_RATE, Workers.allCores());
  }

  /**
   * Enrols each member's first n images. Every other image is a probe, a stranger's first n too.
   */
  public static OpenSetProtocol enrolling(int n, List<? extends LabelledFace> faces) {
    return of(DoorTrial.enrolling(n, List.copyOf(faces)));
  }

  /**
   * Enrols each half of the gallery's people in turn, and brings all the probes to the door. A
   * probe whose person is not in the gallery is a stranger both times.
   */
  public static OpenSetProtocol identifying(
      List<? extends LabelledFace> gallery, List<? extends LabelledFace> probes) {
    List<LabelledFace> all =
        Stream.<LabelledFace>concat(gallery.stream(), probes.stream()).toList();
    return of(DoorTrial.of(all, Split.at(gallery.size(), all.size())));
  }

  /** The same test, in which this share of strangers may be named, in place of 1%. */
  public OpenSetProtocol atFalseAcceptRate(double rate) {
    if (!(rate > 0 && rate < 1)) {
      throw new IllegalArgumentException(
          "the false-accept rate must be above 0 and below 1, not " + rate);
    }
    return new OpenSetProtocol(trial, rate, workers);
  }

  /** The same test on other threads. A trainer keeps its own. */
  public OpenSetProtocol using(Workers others) {
    return new OpenSetProtocol(trial, falseAcceptRate, others);
  }

  /** What would make the figures mislead, in a sentence each, such as probes that are enrolled. */
  public List<String> warnings() {
    return trial.warnings(StoredFaces.overlap());
  }

  /** Measures a recogniser as it is. */
  public OpenSetResult evaluate(Recognizer<?> recognizer) {
    return run(reader -> trial.test(recognizer, falseAcceptRate, reader));
  }

  /**
   * Measures a method that learns anew from the images that each half enrols.
   *
   * @throws IllegalArgumentException if any of them is also a probe of that half
   */
  public OpenSetResult trainAndEvaluate(Trainer trainer) {
    return run(reader -> trial.learnAndTest(trainer, falseAcceptRate, reader));
  }

  /**
   * Measures a method that learns once, from other faces.
   *
   * @throws IllegalArgumentException if any of them is a probe
   */
  public OpenSetResult trainAndEvaluate(Trainer trainer, List<? extends LabelledFace> training) {
    return run(
        reader ->
            trial.test(reader.train(trainer, training, trial.probes()), falseAcceptRate, reader));
  }

  private OpenSetResult run(Function<FaceReader, DoorTrial.Log> test) {
    FaceReader reader = StoredFaces.reader(workers);
    DoorTrial.Log log = test.apply(reader);
    return new OpenSetResult(log, falseAcceptRate, reader.notFound());
  }
}
