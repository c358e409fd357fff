package io.github.monogenic.mbc.baselines;

import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** Linear algebra on EJML. A decomposition overwrites its matrix, and throws if it fails. */
final class Matrices {
  /** Keeps a matrix of low rank decomposable, as a share of its mean eigenvalue. */
  private static final double RIDGE = 1e-9;

  private Matrices() {}

  static EigenDecomposition_F64<DMatrixRMaj> decompose(DMatrixRMaj matrix, boolean withVectors) {
    EigenDecomposition_F64<DMatrixRMaj> eigen =
        DecompositionFactory_DDRM.eig(matrix.numRows, withVectors, true);
    require(eigen.decompose(addRidge(matrix, RIDGE)), "eigen-decomposition");
    return eigen;
  }

  /** W such that W M W' is the identity. */
  static DMatrixRMaj whitener(DMatrixRMaj matrix) {
    var cholesky = DecompositionFactory_DDRM.chol(matrix.numRows, true);
    require(cholesky.decompose(addRidge(matrix, RIDGE)), "Cholesky decomposition");
    DMatrixRMaj lower = cholesky.getT(null);
    require(CommonOps_DDRM.invert(lower), "inversion");
    return lower;
  }

  /** The numbers of the eigenvalues, which EJML leaves unsorted. */
  static Stream<Integer> largestFirst(EigenDecomposition_F64<DMatrixRMaj> eigen) {
    return IntStream.range(0, eigen.getNumberOfEigenvalues())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real));
  }

  /** W M W'. */
  static DMatrixRMaj transform(DMatrixRMaj w, DMatrixRMaj m) {
    return CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(w, m, null), w, null);
  }

  static DMatrixRMaj column(float[] vector) {
    return new DMatrixRMaj(IntStream.range(0, vector.length).mapToDouble(i -> vector[i]).toArray());
  }

  static float[] times(DMatrixRMaj matrix, DMatrixRMaj column) {
    double[] product = CommonOps_DDRM.mult(matrix, column, null).data;
    float[] rounded = new float[product.length];
    for (int i = 0; i < rounded.length; i++) {
      rounded[i] = (float) product[i];
    }
    return rounded;
  }

  static double dot(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Adds a share of the mean eigenvalue to the diagonal, in place. */
  static DMatrixRMaj addRidge(DMatrixRMaj matrix, double share) {
    double ridge = share * CommonOps_DDRM.trace(matrix) / matrix.numRows;
    for (int i = 0; i < matrix.numRows; i++) {
      matrix.add(i, i, ridge);
    }
    return matrix;
  }

  private static void require(boolean done, String what) {
    if (!done) {
      throw new IllegalArgumentException("the " + what + " failed");
    }
  }
}
