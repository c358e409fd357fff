package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.function.Function;

/** Scores faces by the cosine of their projections. As thread-safe as the projection. */
record Projection(Function<Face, float[]> project) implements Recognizer<float[]> {
  @Override
  public float[] extract(Face face) {
    float[] vector = project.apply(face);
    double length = Math.sqrt(Matrices.dot(vector, vector));
    for (int i = 0; length > 0 && i < vector.length; i++) {
      vector[i] = (float) (vector[i] / length);
    }
    return vector;
  }

  @Override
  public double similarity(float[] probe, float[] known) {
    return Matrices.dot(probe, known);
  }
}
