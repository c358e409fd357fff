package io.github.monogenic.mbc.benchmarks.baseline;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** EJML's decompositions of symmetric matrices, failing aloud. Each uses up its argument. */
final class Matrices {
  /** Keeps a matrix of low rank decomposable, as a share of its mean eigenvalue. */
  private static final double RIDGE = 1e-9;

  private Matrices() {}

  static EigenDecomposition_F64<DMatrixRMaj> decompose(DMatrixRMaj matrix, boolean withVectors) {
    EigenDecomposition_F64<DMatrixRMaj> eigen =
        DecompositionFactory_DDRM.eig(matrix.numRows, withVectors, true);
    require(eigen.decompose(addRidge(matrix)), "eigen-decomposition");
    return eigen;
  }

  /** W such that W M W' is the identity. */
  static DMatrixRMaj whitener(DMatrixRMaj matrix) {
    var cholesky = DecompositionFactory_DDRM.chol(matrix.numRows, true);
    require(cholesky.decompose(addRidge(matrix)), "Cholesky decomposition");
    DMatrixRMaj lower = cholesky.getT(null);
    require(CommonOps_DDRM.invert(lower), "inversion");
    return lower;
  }

  private static DMatrixRMaj addRidge(DMatrixRMaj matrix) {
    double ridge = RIDGE * CommonOps_DDRM.trace(matrix) / matrix.numRows;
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
