package io.github.monogenic.mbc.benchmarks.baseline;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.pca.Pca;
import java.util.List;

/**
 * The pixels' principal components, by cosine, which beats city-block and Euclidean distance.
 * Immutable and thread-safe.
 *
 * @param components the most to keep
 */
public record Eigenface(int components) implements Trainer {
  @Override
  public Projection train(List<? extends LabelledFace> faces) {
    Pca pca =
        Pca.train(faces.stream().map(face -> Pixels.vector(face.face())).toList(), components);
    return new Projection(pca.components(), face -> pca.project(Pixels.vector(face)));
  }
}
