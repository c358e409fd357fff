package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;

/**
 * A column of the table.
 *
 * @param training what a method that learns does so from; empty for the gallery
 * @param onePerPerson whether that gives it only one image of each person
 */
record Experiment(
    String name, Protocol protocol, List<LabelledFace> training, boolean onePerPerson) {
  Result evaluate(Recognizer<?> recognizer) {
    return protocol.using(Workers.of(1)).evaluate(recognizer);
  }

  Result trainAndEvaluate(Trainer trainer) {
    Protocol single = protocol.using(Workers.of(1));
    return training.isEmpty()
        ? single.trainAndEvaluate(trainer)
        : single.trainAndEvaluate(trainer, training);
  }

  /** The same for a method that needs several images of a person, which it may find elsewhere. */
  Experiment supervised(List<LabelledFace> elsewhere) {
    return onePerPerson ? new Experiment(name, protocol, elsewhere, false) : this;
  }
}
