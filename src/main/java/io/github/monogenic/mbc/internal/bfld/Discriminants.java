package io.github.monogenic.mbc.internal.bfld;

import io.github.monogenic.mbc.internal.algebra.LinearAlgebra.Eigen;
import io.github.monogenic.mbc.internal.algebra.Panels;

/**
 * Regularised LDA from a ridge regression: with the eigenpairs (s, V) of Y'X B, the directions are
 * B V / sqrt(s (1 - s)), along each of which the regularised scatter within people is 1.
 */
final class Discriminants {
  /** Eigenvalues lie between 0 and 1; one this near either end is rounding. */
  private static final double MARGIN = 1e-4;

  private Discriminants() {}

  /** A row for each bin and a column for each direction. One that the data lacks is all 0. */
  static Panels of(RidgeRegression regression, int dimensions) {
    Panels coefficients = regression.coefficients();
    int people = coefficients.columns();
    Eigen eigen = new Eigen(regression.explained(), people);
    Panels rotation = new Panels(people, dimensions);
    for (int rank = 0; rank < dimensions && eigen.value(rank) > MARGIN; rank++) {
      double share = Math.min(eigen.value(rank), 1 - MARGIN);
      double[] vector = eigen.vector(rank);
      for (int person = 0; person < people; person++) {
        rotation.add(person, rank, vector[person] / Math.sqrt(share * (1 - share)));
      }
    }
    return rotation.leftTimes(coefficients.asRows());
  }
}
