package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.List;

/** Which faces a protocol compares, and how it judges their scores. Immutable. */
public interface Trial {
  /** Every face that it reads. */
  List<LabelledFace> faces();

  /** Every face that is tested. */
  List<LabelledFace> probes();

  /** Whether its rounds are folds, which share no probe, and not splits, which do. */
  boolean hasFolds();

  /** What would make the figures mislead, in a sentence each. */
  List<String> warnings(Overlap overlap);

  /** The same trial, of only those pairs that a mask lets count. */
  Trial masked(Mask mask);

  /** Tests a recogniser that is ready. */
  <T> List<Round> test(Recognizer<T> recognizer, Run run);

  /** Tests a method that learns anew for each round, from faces that the round does not test. */
  List<Round> learnAndTest(Trainer trainer, Run run);
}
