package io.github.monogenic.mbc.pca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.LiteralMbc;
import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.pipeline.EnergyAndPhase;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class PcaTest {
  @Test
  void findsTheAxesOfACross() {
    // About (10, 10, 10): 3 either way along the second axis, and 1 along the third.
    Pca pca =
        Pca.train(
            List.of(
                new float[] {10, 13, 10},
                new float[] {10, 7, 10},
                new float[] {10, 10, 11},
                new float[] {10, 10, 9}),
            50);
    assertThat(pca.components()).isEqualTo(2);
    float[] found = pca.project(new float[] {99, 16, 12});
    double unit = 2 * (Math.sqrt(18 / 3.0) + Math.sqrt(2 / 3.0)) / Math.sqrt(Math.PI);
    assertThat(Math.abs(found[0]) * unit).isCloseTo(6, within(1e-4));
    assertThat(Math.abs(found[1]) * unit).isCloseTo(2, within(1e-4));
  }

  @Test
  void refusesTooLittleToLearnFrom() {
    float[] same = {1, 2};
    assertThatThrownBy(() -> Pca.train(List.of(same, same), 5)).hasMessageContaining("from 3");
    assertThatThrownBy(() -> Pca.train(List.of(same, same, same), 5))
        .hasMessageContaining("images that differ");
  }

  @Test
  void featuresAreStandardisedEnergyAndPhase() {
    GrayImage face = LiteralMbc.noise(19, 16, 1);
    float[] found =
        new EnergyAndPhase(19, 16, new Preprocessing(false, 0), new FilterBank(1, 5, 2, 0.64), 0.5)
            .apply(face);
    LiteralMbc.Signal s = LiteralMbc.signal(face, 5, 0.64);
    double[][] maps = new double[2][19 * 16];
    for (int i = 0; i < 19 * 16; i++) {
      int x = i % 19;
      int y = i / 19;
      maps[0][i] = s.amplitude(x, y);
      maps[1][i] = Math.atan2(Math.hypot(s.fx[y][x], s.fy[y][x]), s.f[y][x]);
    }
    assertThat(found).hasSize(2 * 19 * 16);
    for (int map = 0; map < 2; map++) {
      double mean = Arrays.stream(maps[map]).average().orElseThrow();
      double variance = Arrays.stream(maps[map]).map(v -> (v - mean) * (v - mean)).sum() / 304;
      for (int i = 0; i < 304; i++) {
        assertThat((double) found[map * 304 + i])
            .isCloseTo((maps[map][i] - mean) / Math.sqrt(variance) / (map + 1), within(1e-3));
      }
    }
  }
}
