package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.pca.Pca;
import java.util.List;
import java.util.function.Function;

/**
 * The principal components of a face's features, compared by cosine. Immutable and thread-safe.
 *
 * @param components the most to keep
 */
record PrincipalComponents(Function<Face, float[]> features, int components) implements Trainer {
  @Override
  public Projection train(List<? extends LabelledFace> faces) {
    check(faces);
    Pca pca = Pca.train(faces.stream().map(LabelledFace::face).map(features).toList(), components);
    return new Projection(features.andThen(pca::project));
  }

  @Override
  public void check(List<? extends LabelledFace> faces) {
    Pca.requireTrainable(faces.size());
  }
}
