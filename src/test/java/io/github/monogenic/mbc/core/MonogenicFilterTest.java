package io.github.monogenic.mbc.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.LiteralMbc;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonogenicFilterTest {
  private static final FilterBank BANK = new FilterBank(3, 4, 1.7, 0.64);

  @ParameterizedTest
  @CsvSource({"32,32", "30,26", "27,21", "31,37", "24,19", "17,20", "223,9"})
  void agreesWithTheDirectTransform(int width, int height) {
    GrayImage image = LiteralMbc.noise(width, height, width);
    List<MonogenicMaps> scales = new MonogenicFilter(BANK, width, height).apply(image);
    for (int scale = 0; scale < 3; scale++) {
      LiteralMbc.Signal expected = LiteralMbc.signal(image, 4 * Math.pow(1.7, scale), 0.64);
      MonogenicMaps maps = scales.get(scale);
      float[][] found = {
        maps.f(), maps.fx(), maps.fy(), maps.amplitude(), maps.phase(), maps.orientation()
      };
      for (int i = 0; i < width * height; i++) {
        int x = i % width;
        int y = i / width;
        assertThat((double) found[0][i]).isCloseTo(expected.f[y][x], within(1e-3));
        assertThat((double) found[1][i]).isCloseTo(expected.fx[y][x], within(1e-3));
        assertThat((double) found[2][i]).isCloseTo(expected.fy[y][x], within(1e-3));
        assertThat((double) found[3][i]).isCloseTo(expected.amplitude(x, y), within(1e-3));
        assertSameAngle(found[4][i], expected.phase(x, y));
        assertSameAngle(found[5][i], expected.orientation(x, y));
      }
    }
  }

  /** For cos(t), f is cos(t) and (fx, fy) is sin(t) along the grating's direction. */
  @Test
  void aGratingHasItsAmplitudePhaseAndOrientation() {
    int size = 40;
    float[] pixels = new float[size * size];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) (100 + 20 * Math.cos(gratingPhase(i, size)));
    }
    // (6, 8) cycles in 40 pixels is the finest filter's wavelength of 4, where its gain is 1.
    MonogenicMaps maps =
        new MonogenicFilter(BANK, size, size).apply(GrayImage.of(size, size, pixels)).get(0);
    float[] amplitude = maps.amplitude();
    float[] phase = maps.phase();
    float[] orientation = maps.orientation();
    for (int i = 0; i < pixels.length; i++) {
      double t = gratingPhase(i, size);
      assertThat(amplitude[i]).isCloseTo(20, within(1e-3f));
      assertSameAngle(phase[i], -t);
      assertSameAngle(orientation[i], Math.atan2(8, 6) + (Math.sin(t) > 0 ? 0 : Math.PI));
    }
  }

  @Test
  void roundingNoiseIsExactlyZero() {
    float[] stripes = new float[130 * 150];
    for (int i = 0; i < stripes.length; i++) {
      stripes[i] = 200 + i % 130 % 7;
    }
    for (MonogenicMaps maps :
        new MonogenicFilter(BANK, 130, 150).apply(GrayImage.of(130, 150, stripes))) {
      assertThat(maps.fy()).containsOnly(0f);
      assertThat(maps.amplitude()).doesNotContain(0f);
    }
  }

  /** JTransforms' 2-D plans fail this at powers of two. */
  @Test
  void oneFilterServesManyThreads() {
    MonogenicFilter filter = new MonogenicFilter(BANK, 128, 128);
    GrayImage image = LiteralMbc.noise(128, 128, 1);
    float[] expected = filter.apply(image).get(2).fy();
    assertThat(Workers.of(4).map("", 40, i -> filter.apply(image).get(2).fy()))
        .allSatisfy(found -> assertThat(found).isEqualTo(expected));
  }

  @Test
  void refusesAFlatImageAndAnotherSize() {
    MonogenicFilter filter = new MonogenicFilter(BANK, 16, 16);
    assertThatThrownBy(() -> filter.apply(GrayImage.of(16, 16, new byte[256])))
        .hasMessageContaining("flat");
    assertThatThrownBy(() -> filter.apply(LiteralMbc.noise(16, 17, 1)))
        .hasMessage("the filter is for 16x16 images, not 16x17");
  }

  @Test
  void preprocessingTakesRootsAndMirrors() {
    GrayImage padded =
        new Preprocessing(true, 1).apply(GrayImage.of(2, 2, new float[] {1, 4, 9, -16}));
    assertThat(padded.toArray())
        .containsExactly(1, 1, 2, 2, 1, 1, 2, 2, 3, 3, -4, -4, 3, 3, -4, -4);
  }

  /** With its padding the face is 21x29, which is mirrored on to 24x30. */
  @Test
  void aPaddedFaceIsFilteredAtTheNextQuickSize() {
    Preprocessing preprocessing = new Preprocessing(false, 2);
    GrayImage padded = preprocessing.apply(LiteralMbc.noise(17, 25, 1));
    int[][] spareColumns = {{20, 20}, {19, 1}, {0, 0}};
    float[] extended = new float[24 * 30];
    for (int i = 0; i < extended.length; i++) {
      int x = i % 24;
      for (int column : x < 21 ? new int[] {x, x} : spareColumns[x - 21]) {
        extended[i] += padded.at(column, Math.min(i / 24, 28)) / 2;
      }
    }
    LiteralMbc.Signal expected = LiteralMbc.signal(GrayImage.of(24, 30, extended), 4, 0.64);

    float[] found = preprocessing.filter(BANK, 17, 25).apply(padded, 1).get(0).fx();

    assertThat(found).hasSize(21 * 27);
    for (int i = 0; i < found.length; i++) {
      assertThat((double) found[i]).isCloseTo(expected.fx[1 + i / 21][i % 21], within(1e-3));
    }
  }

  @Test
  void anInsetIsTheMiddleOfTheMaps() {
    MonogenicMaps maps = new MonogenicFilter(BANK, 9, 7).apply(LiteralMbc.noise(9, 7, 1)).get(0);
    float[] all = maps.phase();
    assertThat(maps.inset(3).phase()).containsExactly(all[30], all[31], all[32]);
  }

  private static double gratingPhase(int i, int size) {
    int y = i / size;
    return 2 * Math.PI * (6 * (i % size) + 8 * y) / size + 0.1;
  }

  private static void assertSameAngle(double found, double expected) {
    assertThat(found).isBetween(0.0, 2 * Math.PI);
    assertThat(Math.IEEEremainder(found - expected, 2 * Math.PI)).isCloseTo(0, within(2e-3));
  }
}
