package io.github.monogenic.mbc.benchmarks.baseline;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.CosineMatcher;
import io.github.monogenic.mbc.match.Embedding;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.function.Function;

/** Scores faces by the cosine of their projections. As thread-safe as the projection. */
public final class Projection implements Recognizer<Embedding> {
  private final CosineMatcher matcher;
  private final Function<Face, float[]> project;

  /** Takes a projection to vectors of a length. */
  public Projection(int length, Function<Face, float[]> project) {
    this.matcher = new CosineMatcher(length);
    this.project = project;
  }

  @Override
  public Embedding extract(Face face) {
    return matcher.pack(project.apply(face));
  }

  @Override
  public double similarity(Embedding probe, Embedding known) {
    return matcher.similarity(probe, known);
  }
}
