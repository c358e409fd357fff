package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;

/**
 * A protocol, and what a method learns from in it.
 *
 * @param training empty for the gallery
 * @param onePerPerson whether that gives it only one image of each person
 */
record Experiment(Protocol protocol, List<LabelledFace> training, boolean onePerPerson) {
  /** The tables give no error rates, so they need no impostor pairs. */
  Experiment {
    protocol = protocol.using(Workers.of(1)).sampling(0);
  }

  String untrained(Recognizer<?> recognizer) {
    return Table.percent(protocol.evaluate(recognizer).accuracy());
  }

  /** For a method that learns without labels. */
  String unsupervised(Trainer trainer) {
    Result result =
        training.isEmpty()
            ? protocol.trainAndEvaluate(trainer)
            : protocol.trainAndEvaluate(trainer, training);
    return Table.percent(result.accuracy());
  }

  /** For a method that needs several images of a person, which LFW has if the gallery does not. */
  String supervised(Trainer trainer, Sets sets) {
    return onePerPerson
        ? new Experiment(protocol, sets.lfwTrain(), false).unsupervised(trainer) + "†"
        : unsupervised(trainer);
  }
}
