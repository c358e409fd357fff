package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.pca.Pca;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Kernel PCA of the pixels, with the polynomial kernel (1 + x.y / n)^degree on vectors of length n.
 * Immutable and thread-safe.
 *
 * @param components the most to keep
 */
record KernelEigenface(int components, int degree) implements Trainer {
  /** An eigenvalue below this is rounding. */
  private static final double NOISE = 1e-6;

  @Override
  public Projection train(List<? extends LabelledFace> faces) {
    check(faces);
    List<float[]> samples = faces.stream().map(face -> Pixels.vector(face.face())).toList();
    double[][] gram =
        samples.stream().map(sample -> kernels(sample, samples)).toArray(double[][]::new);
    double[] means = Arrays.stream(gram).mapToDouble(KernelEigenface::mean).toArray();
    Arrays.stream(gram).forEach(row -> centre(row, means));
    DMatrixRMaj axes = axes(new DMatrixRMaj(gram));
    return new Projection(
        face ->
            Matrices.times(
                axes, new DMatrixRMaj(centre(kernels(Pixels.vector(face), samples), means))));
  }

  @Override
  public void check(List<? extends LabelledFace> faces) {
    Pca.requireTrainable(faces.size());
  }

  private double[] kernels(float[] vector, List<float[]> samples) {
    return samples.stream()
        .mapToDouble(sample -> Math.pow(1 + Matrices.dot(vector, sample) / vector.length, degree))
        .toArray();
  }

  /** Moves a row of kernels, in place, to the samples' mean in the feature space. */
  private static double[] centre(double[] row, double[] means) {
    double offset = mean(row) - mean(means);
    Arrays.setAll(row, i -> row[i] - means[i] - offset);
    return row;
  }

  /** A row for each component, scaled to unit length in the feature space. */
  private DMatrixRMaj axes(DMatrixRMaj gram) {
    EigenDecomposition_F64<DMatrixRMaj> eigen = Matrices.decompose(gram, true);
    List<Integer> kept =
        Matrices.largestFirst(eigen)
            .filter(i -> eigen.getEigenvalue(i).real > NOISE)
            .limit(components)
            .toList();
    if (kept.isEmpty()) {
      throw new IllegalArgumentException("training needs images that differ, but all are the same");
    }
    return new DMatrixRMaj(
        kept.stream()
            .map(
                i ->
                    Arrays.stream(eigen.getEigenVector(i).data)
                        .map(v -> v / Math.sqrt(eigen.getEigenvalue(i).real))
                        .toArray())
            .toArray(double[][]::new));
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }
}
