package io.github.monogenic.mbc.internal.pipeline;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.quality.Assessment;
import io.github.monogenic.mbc.quality.Quality;
import java.util.function.Supplier;

/** Everything that happens to a face, from its pixels to its score against another. */
public record Pipeline<F>(Frontend frontend, FirstStage<F> first) {
  /** A face's stages, in order. */
  public Features describe(Face face) {
    GrayImage standard = frontend.standard(face);
    Quality quality = Assessment.of(face, standard);
    Coded coded = frontend.code(face, standard);
    return new Features(first.describe(coded), coded.cells(), quality);
  }

  /** The score that decides: the second stage's where there is one, and otherwise the first's. */
  public double similarity(Features probe, Features reference) {
    if (probe.cells() == null) {
      return firstScore(probe, reference);
    }
    SecondStage second = secondStage(probe);
    return second.score(
        requireNonNull(reference.cells()), second.heedsModel() ? firstScore(probe, reference) : 0);
  }

  /** How much of two faces' {@link #similarity} a decision may believe. */
  public double credited(Features a, Supplier<Features> b, double similarity) {
    return a.cells() == null
        ? Math.min(similarity, first.ceiling(first.of(a), () -> first.of(b.get())))
        : similarity;
  }

  /** The second stage for a probe that has cells. */
  public SecondStage secondStage(Features probe) {
    return new SecondStage(requireNonNull(probe.cells()), first);
  }

  /** The first stage's description as plain numbers. */
  public float[] toVector(Features features) {
    return first.matcher().toVector(first.of(features));
  }

  private double firstScore(Features a, Features b) {
    return first.matcher().similarity(first.of(a), first.of(b));
  }
}
