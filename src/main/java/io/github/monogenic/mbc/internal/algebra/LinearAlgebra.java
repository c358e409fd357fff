package io.github.monogenic.mbc.internal.algebra;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.dense.row.linsol.chol.LinearSolverChol_DDRB;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * EJML's serial decompositions, on square matrices stored row by row, which they overwrite. EJML
 * reports success on NaN, so that is checked here.
 */
public final class LinearAlgebra {
  /** Without this share of the mean eigenvalue added, repeated rows can stall the iteration. */
  private static final double EIGEN_RIDGE = 1e-9;

  private LinearAlgebra() {}

  /** A positive definite matrix, factored. Not thread-safe. */
  public static final class Cholesky {
    private final LinearSolverChol_DDRB solver = new LinearSolverChol_DDRB();
    private final int size;

    /** Factors a matrix. It needs a ridge: a singular one may pass unnoticed. */
    public Cholesky(double[] matrix, int size) {
      this.size = size;
      if (!solver.setA(finite(matrix, size))) {
        throw new ArithmeticException("the matrix is not positive definite");
      }
    }

    /** The solution for right-hand sides that are the columns of a matrix. */
    public double[] solve(double[] right) {
      DMatrixRMaj solution = new DMatrixRMaj(size, right.length / size);
      solver.solve(DMatrixRMaj.wrap(size, right.length / size, right), solution);
      return solution.data;
    }
  }

  /** A symmetric matrix's eigenvalues, largest first, and their unit vectors. */
  public static final class Eigen {
    private final EigenDecomposition_F64<DMatrixRMaj> decomposition;
    private final int[] order;
    private final double ridge;

    /** Decomposes a matrix. */
    public Eigen(double[] matrix, int size) {
      DMatrixRMaj wrapped = finite(matrix, size);
      ridge = EIGEN_RIDGE * CommonOps_DDRM.trace(wrapped) / size;
      for (int i = 0; i < size; i++) {
        wrapped.add(i, i, ridge);
      }
      decomposition = DecompositionFactory_DDRM.eig(size, true, true);
      if (!decomposition.decompose(wrapped)) {
        throw new ArithmeticException("the eigenvalues did not converge");
      }
      order =
          IntStream.range(0, size)
              .boxed()
              .sorted(Comparator.comparingDouble(i -> -decomposition.getEigenvalue(i).real))
              .mapToInt(i -> i)
              .toArray();
    }

    /** The eigenvalue of a rank, from 0 for the largest. */
    public double value(int rank) {
      return decomposition.getEigenvalue(order[rank]).real - ridge;
    }

    /** Its vector. */
    public double[] vector(int rank) {
      return Arrays.copyOf(decomposition.getEigenVector(order[rank]).data, order.length);
    }
  }

  private static DMatrixRMaj finite(double[] matrix, int size) {
    DMatrixRMaj wrapped = DMatrixRMaj.wrap(size, size, matrix);
    if (MatrixFeatures_DDRM.hasUncountable(wrapped)) {
      throw new ArithmeticException("the matrix holds NaN or an infinity");
    }
    return wrapped;
  }
}
