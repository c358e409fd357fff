package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import java.util.List;

/** Which faces a protocol compares, and how it judges their scores. */
interface Trial {
  /** Every face that is tested. */
  List<LabelledFace> probes();

  /** What makes the figures mean less than they seem to, in a sentence each. */
  List<String> warnings();

  /** Tests a recogniser that is ready. */
  <T> List<Round> test(Recognizer<T> recognizer, Run run);

  /** Tests a method that learns from each round's gallery. */
  List<Round> learnAndTest(Trainer trainer, Run run);
}
