package io.github.monogenic.mbc.internal.bfld;

import static org.ejml.dense.row.CommonOps_DDRM.invert;
import static org.ejml.dense.row.CommonOps_DDRM.mult;
import static org.ejml.dense.row.CommonOps_DDRM.multTransA;
import static org.ejml.dense.row.CommonOps_DDRM.multTransB;
import static org.ejml.dense.row.CommonOps_DDRM.trace;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** One block's regularised LDA as its formula reads: dense, in doubles, with an inverse. */
public final class LiteralLda {
  private final double[] mean;
  private final DMatrixRMaj directions;

  /** Learns all the directions that so many people give. */
  public LiteralLda(double[][] samples, int[] personOf, int people, double ridge) {
    int n = samples.length;
    mean = new double[samples[0].length];
    Arrays.setAll(mean, bin -> Arrays.stream(samples).mapToDouble(s -> s[bin]).sum() / n);
    DMatrixRMaj x =
        new DMatrixRMaj(Arrays.stream(samples).map(this::centred).toArray(double[][]::new));
    DMatrixRMaj y = new DMatrixRMaj(n, people);
    for (int i = 0; i < n; i++) {
      int person = personOf[i];
      y.set(
          i,
          person,
          1 / Math.sqrt((double) Arrays.stream(personOf).filter(p -> p == person).count()));
    }
    DMatrixRMaj gram = multTransB(x, x, null);
    DMatrixRMaj inverse = gram.copy();
    for (int i = 0; i < n; i++) {
      inverse.add(i, i, ridge * trace(gram) / n);
    }
    invert(inverse);
    DMatrixRMaj a = mult(inverse, y, null);
    var eigen = DecompositionFactory_DDRM.eig(people, true, true);
    eigen.decompose(multTransA(y, mult(gram, a, null), null));
    DMatrixRMaj scaled = new DMatrixRMaj(people, people);
    for (int k = 0; k < people; k++) {
      double s = eigen.getEigenvalue(k).real;
      for (int i = 0; i < people && s > 1e-9; i++) {
        scaled.set(i, k, eigen.getEigenVector(k).get(i) / Math.sqrt(s * (1 - s)));
      }
    }
    directions = mult(multTransA(x, a, null), scaled, null);
  }

  /** Eq. 23. */
  public double cosine(double[] a, double[] b) {
    DMatrixRMaj both =
        mult(new DMatrixRMaj(new double[][] {centred(a), centred(b)}), directions, null);
    DMatrixRMaj dots = multTransB(both, both, null);
    return dots.get(0, 1) / Math.sqrt(dots.get(0, 0) * dots.get(1, 1));
  }

  private double[] centred(double[] sample) {
    double[] centred = new double[mean.length];
    Arrays.setAll(centred, bin -> sample[bin] - mean[bin]);
    return centred;
  }
}
