package io.github.monogenic.mbc;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.store.Envelope;
import io.github.monogenic.mbc.match.Matcher;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * A method, ready for use: its stages from a rendered face to features, and their matcher.
 *
 * @param type the class of the features
 * @param plainDistance a distance that owes nothing to training, where the features keep one
 * @param learned writes what training found, if anything
 * @param builtIn the thresholds that we measured for these very settings, if any
 */
record Pipeline<F>(
    Class<F> type,
    Function<GrayImage, F> stages,
    Matcher<F> matcher,
    ToDoubleBiFunction<F, F> plainDistance,
    Envelope.Writer learned,
    Thresholds builtIn) {

  /** A pipeline fresh from training, and the features that it gives the training images. */
  record Trained<F>(Pipeline<F> pipeline, List<F> features) {}

  long identityOf(F features) {
    return Identity.of(out -> matcher.write(features, out));
  }
}
