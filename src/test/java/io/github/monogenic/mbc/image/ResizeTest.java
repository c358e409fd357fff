package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResizeTest {
  @ParameterizedTest
  @CsvSource({
    "92,112,112,112",
    "168,192,112,112",
    "31,17,13,59",
    "1,1,5,4",
    "3,700,2,2",
    "90,9,1,1"
  })
  void agreesWithTheFilterWrittenOut(int width, int height, int newWidth, int newHeight) {
    GrayImage source = Images.noise(width, height);
    GrayImage expected =
        Images.of(
            newWidth,
            newHeight,
            (x, y) ->
                filter(
                    height,
                    newHeight,
                    y,
                    row -> filter(width, newWidth, x, column -> source.at(column, row))));
    assertThat(Images.largestDifference(source.resize(newWidth, newHeight), expected))
        .isLessThan(1e-3);
  }

  @Test
  void bytesAndFloatsGiveTheSameBits() {
    GrayImage floats = GrayImage.of(96, 120, Images.FACE.toArray());
    assertThat(floats.resize(50, 170).toArray()).isEqualTo(Images.FACE.resize(50, 170).toArray());
  }

  @Test
  void stripesTooFineToShowVanishWhenShrunkThirtyTimes() {
    GrayImage stripes =
        Images.of(900, 900, (x, y) -> 128 + 50 * Math.cos(x / 2) + 50 * Math.cos(y / 3));
    GrayImage inner = stripes.resize(30, 30).crop(new Box(2, 2, 26, 26));
    assertThat(Images.largestDifference(inner, Images.of(26, 26, (x, y) -> 128))).isLessThan(0.5);
  }

  private static double filter(int size, int newSize, double at, IntToDoubleFunction line) {
    double step = (double) size / newSize;
    double stretch = Math.max(1, step);
    double centre = (at + 0.5) * step - 0.5;
    double sum = 0;
    double total = 0;
    for (int i = (int) Math.ceil(centre - 2 * stretch); i < centre + 2 * stretch; i++) {
      double t = Math.abs(i - centre) / stretch;
      double weight =
          t < 1 ? 1.5 * t * t * t - 2.5 * t * t + 1 : -0.5 * t * t * t + 2.5 * t * t - 4 * t + 2;
      sum += weight * line.applyAsDouble(Math.max(0, Math.min(size - 1, i)));
      total += weight;
    }
    return sum / total;
  }
}
