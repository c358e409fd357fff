package io.github.monogenic.mbc.internal.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.internal.algebra.LinearAlgebra.Cholesky;
import io.github.monogenic.mbc.internal.algebra.LinearAlgebra.Eigen;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinearAlgebraTest {
  @Test
  void oneFactorSolvesAgainAndAgain() {
    Cholesky factor = new Cholesky(new double[] {4, 2, 2, 3}, 2);
    assertThat(factor.solve(new double[] {8, 4, 8, 2}))
        .containsExactly(new double[] {1, 1, 2, 0}, within(1e-12));
    assertThat(factor.solve(new double[] {2, 3}))
        .containsExactly(new double[] {0, 1}, within(1e-12));
  }

  @Test
  void eigenvaluesComeLargestFirst() {
    Eigen eigen = new Eigen(new double[] {1, 0, 0, 0, 5, 0, 0, 0, 3}, 3);
    assertThat(new double[] {eigen.value(0), eigen.value(1), eigen.value(2)})
        .containsExactly(new double[] {5, 3, 1}, within(1e-12));
    assertThat(Math.abs(eigen.vector(1)[2])).isCloseTo(1, within(1e-12));
  }

  @Test
  void repeatedRowsDecompose() {
    for (int seed = 0; seed < 40; seed++) {
      double[] values = new Random(seed).doubles(3).toArray();
      int n = 60;
      double[] gram = new double[n * n];
      for (int i = 0; i < gram.length; i++) {
        gram[i] = values[i / n % 3] * values[i % n % 3];
      }
      double trace = 20 * (gram[0] + gram[n + 1] + gram[2 * n + 2]);
      assertThat(new Eigen(gram, n).value(0)).isCloseTo(trace, within(1e-9));
    }
  }

  @Test
  void refusesWhatEjmlLetsPass() {
    assertThatThrownBy(() -> new Cholesky(new double[] {Double.NaN}, 1))
        .hasMessageContaining("NaN");
    assertThatThrownBy(() -> new Eigen(new double[] {Double.NaN}, 1)).hasMessageContaining("NaN");
  }
}
