package io.github.monogenic.mbc.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.baselines.GaborRcm.Region;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

class GaborRcmTest {
  private final GaborRcm rcm = new GaborRcm();

  @Test
  void covarianceByHand() {
    double[][] features = {{1, 2, 3, 99}, {2, 0, 7, 99}};
    assertThat(GaborRcm.covariance(features, new int[] {0, 1, 2}).data)
        .containsExactly(new double[] {1, 2.5, 2.5, 13}, within(1e-12));
  }

  /** det(B - xA) = 3x^2 - 10x + 4. */
  @Test
  void distanceByHand() {
    Region a = Region.of(new DMatrixRMaj(new double[][] {{2, 1}, {1, 2}}));
    Region b = Region.of(CommonOps_DDRM.diag(1, 4));
    double expected =
        Math.hypot(Math.log((5 + Math.sqrt(13)) / 3), Math.log((5 - Math.sqrt(13)) / 3));
    assertThat(a.distance(b)).isCloseTo(expected, within(1e-6));
    assertThat(b.distance(a)).isCloseTo(expected, within(1e-6));
  }

  @Test
  void leavesOutTheWorstRegion() {
    assertThat(rcm.similarity(regions(0, 0, 0), regions(1, 5, -2))).isCloseTo(-3, within(1e-6));
  }

  @Test
  void theHalvesSpanHalfTheFace() {
    List<Region> regions = rcm.extract(Face.ofCrop(new SyntheticFaces(2).crop(0, 0)));
    assertThat(regions.stream().map(region -> Math.round(48 * region.covariance().get(0, 0))))
        .containsExactly(4L, 1L, 1L, 4L, 4L);
    assertThat(regions.stream().map(region -> Math.round(48 * region.covariance().get(1, 1))))
        .containsExactly(4L, 4L, 4L, 1L, 1L);
  }

  @Test
  void tellsPeopleApart() {
    assertThat(
            Protocol.enrolling(2, new SyntheticFaces(2).crops(6, 3))
                .evaluate(rcm)
                .accuracy()
                .value())
        .isGreaterThan(0.6);
  }

  private static List<Region> regions(double... logarithms) {
    return Arrays.stream(logarithms)
        .mapToObj(value -> Region.of(CommonOps_DDRM.diag(Math.exp(value))))
        .toList();
  }
}
