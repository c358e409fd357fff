package io.github.monogenic.mbc.benchmarks.baseline;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Trainer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Kernel PCA of the pixels, with the polynomial kernel (1 + x.y / n)^degree on vectors of length n.
 * Immutable and thread-safe.
 *
 * @param components the most to keep
 */
public record KernelEigenface(int components, int degree) implements Trainer {
  /** An eigenvalue below this is rounding. */
  private static final double NOISE = 1e-6;

  @Override
  public Projection train(List<? extends LabelledFace> faces) {
    List<float[]> samples = faces.stream().map(face -> Pixels.vector(face.face())).toList();
    double[][] gram =
        samples.stream().map(sample -> kernels(sample, samples)).toArray(double[][]::new);
    double[] means = Arrays.stream(gram).mapToDouble(KernelEigenface::mean).toArray();
    Arrays.stream(gram).forEach(row -> centre(row, means));
    DMatrixRMaj axes = axes(new DMatrixRMaj(gram));
    return new Projection(
        axes.numRows, face -> project(centre(kernels(Pixels.vector(face), samples), means), axes));
  }

  private double[] kernels(float[] vector, List<float[]> samples) {
    return samples.stream()
        .mapToDouble(sample -> Math.pow(1 + dot(vector, sample) / vector.length, degree))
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
    int n = gram.numRows;
    EigenDecomposition_F64<DMatrixRMaj> eigen = Matrices.decompose(gram, true);
    List<Integer> kept =
        IntStream.range(0, n)
            .boxed()
            .filter(i -> eigen.getEigenvalue(i).real > NOISE)
            .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
            .limit(components)
            .toList();
    return new DMatrixRMaj(
        kept.stream()
            .map(
                i ->
                    Arrays.stream(eigen.getEigenVector(i).data)
                        .map(v -> v / Math.sqrt(eigen.getEigenvalue(i).real))
                        .toArray())
            .toArray(double[][]::new));
  }

  private static float[] project(double[] kernels, DMatrixRMaj axes) {
    double[] product = CommonOps_DDRM.mult(axes, new DMatrixRMaj(kernels), null).data;
    float[] projected = new float[product.length];
    for (int i = 0; i < projected.length; i++) {
      projected[i] = (float) product[i];
    }
    return projected;
  }

  private static double dot(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }
}
