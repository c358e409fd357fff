package io.github.monogenic.mbc.benchmarks.speed;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EstimateTest {
  @Test
  void relativeErrorsAddInSquares() {
    assertThat(new Estimate(100, 3).over(new Estimate(10, 0.4))).hasToString("10.0 ± 0.5");
  }

  @Test
  void aSingleMeasurementClaimsNoError() {
    assertThat(new Estimate(300, Double.NaN).over(new Estimate(20, 1))).hasToString("15.0");
  }

  @Test
  void timesTakeAUnitThatSuitsThem() {
    assertThat(new Estimate(0.001234, 0.00002).asTime()).isEqualTo("1.23 ± 0.02 ms");
    assertThat(new Estimate(0.000456, 0.000007).asTime()).isEqualTo("456 ± 7 µs");
  }
}
