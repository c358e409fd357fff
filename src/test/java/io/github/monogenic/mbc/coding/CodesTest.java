package io.github.monogenic.mbc.coding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.LiteralMbc;
import io.github.monogenic.mbc.core.FilterBank;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodesTest {
  static MonogenicCoder coder(int width, int height, int padding, CodeRules rules) {
    return new MonogenicCoder(
            width,
            height,
            new Preprocessing(false, padding),
            new FilterBank(2, 4, 1.7, 0.64),
            Map.of(Component.AMPLITUDE, 2.0, Component.PHASE, 1.0, Component.ORIENTATION, 1.0))
        .radii(rules.amplitudeRadius(), rules.angleRadius())
        .intensityBits(rules.intensityBits())
        .splitAmplitude(rules.splitAmplitude());
  }

  @Test
  void codesWorkedByHand() {
    LocalPatterns patterns = new LocalPatterns(10, 3, 0, 1);
    float[] values = {
      9, 1, 5, 0, 0, 0, 0, 0, 0, 0, //
      2, 5, 7, 0, 0, 0, 0, 0, 0, 0, //
      6, 4, 3, 0, 0, 0, 0, 0, 0, 0
    };
    // East 7, north-east 5, north-west 9 and south-west 6 are at least 5: bits 0, 1, 3 and 5.
    assertThat(patterns.atLeastCentre(values).at(0, 0)).isEqualTo(0b0010_1011);
    assertThat(patterns.atLeastCentre(values).at(5, 0)).isEqualTo(0xFF);
    byte[] labels = {
      1, 127, 1, 0, 0, 0, 0, 0, 0, 0, //
      0, 1, 1, 0, 0, 0, 0, 0, 0, 0, //
      1, 1, 3, 0, 0, 0, 0, 0, 0, 0
    };
    // North, west and south-east differ: bits 2, 4 and 7.
    assertThat(patterns.differing(labels).at(0, 0)).isEqualTo(0b1001_0100);
    assertThat(patterns.differing(labels).at(5, 0)).isZero();
    assertThat(LocalPatterns.mirror(0b11_0010_0101)).isEqualTo(0b11_1001_0100);
  }

  @ParameterizedTest
  @CsvSource({"32,32,0,3,4", "27,21,0,3,4", "31,37,0,1,2", "24,22,4,3,4", "23,20,2,5,1"})
  void agreeWithTheEquations(int width, int height, int padding, int amplitude, int angle) {
    GrayImage face = LiteralMbc.noise(width, height, height);
    GrayImage padded = new Preprocessing(false, padding).apply(face);
    List<CodeMap> maps =
        coder(width, height, padding, new CodeRules(amplitude, angle, true, false)).code(face);
    assertThat(maps).hasSize(6);
    for (int i = 0; i < 6; i++) {
      LiteralMbc.Signal signal = LiteralMbc.signal(padded, i % 2 == 0 ? 4 : 6.8, 0.64);
      int radius = i < 2 ? amplitude : angle;
      int margin = Math.max(radius, padding);
      CodeMap map = maps.get(i);
      assertThat(map.width()).isEqualTo(padded.width() - 2 * margin);
      assertThat(map.height()).isEqualTo(padded.height() - 2 * margin);
      for (int y = 0; y < map.height(); y++) {
        for (int x = 0; x < map.width(); x++) {
          assertThat(map.at(x, y))
              .isEqualTo(
                  LiteralMbc.code(signal, "APO".charAt(i / 2), x + margin, y + margin, radius));
        }
      }
    }
  }

  @Test
  void withoutIntensityBitsOnlyThePatternIsLeft() {
    GrayImage face = LiteralMbc.noise(20, 20, 1);
    CodeMap with = coder(20, 20, 0, new CodeRules(3, 4, true, false)).code(face).get(3);
    CodeMap without = coder(20, 20, 0, new CodeRules(3, 4, false, false)).code(face).get(3);
    assertThat(without.bits()).isEqualTo(8);
    for (int i = 0; i < 144; i++) {
      assertThat(without.at(i % 12, i / 12)).isEqualTo(with.at(i % 12, i / 12) & 0xFF);
    }
  }

  @Test
  void splitAmplitudeCodesEachResponse() {
    GrayImage face = LiteralMbc.noise(20, 20, 2);
    List<CodeMap> maps = coder(20, 20, 0, new CodeRules(3, 4, true, true)).code(face);
    LiteralMbc.Signal signal = LiteralMbc.signal(face, 4, 0.64);
    assertThat(maps).hasSize(10);
    List<double[][]> responses = List.of(signal.f, signal.fx, signal.fy);
    for (int i = 0; i < 3 * 14; i++) {
      double[] row = responses.get(i / 14)[3];
      int x = i % 14;
      assertThat(maps.get(i / 14).at(x, 0) & 1).isEqualTo(row[x + 6] >= row[x + 3] ? 1 : 0);
    }
  }

  @Test
  void refusesWhatDoesNotFit() {
    assertThatThrownBy(() -> CodeMap.of(2, 2, 8, (x, y) -> 256)).hasMessageContaining("8 bits");
    assertThatThrownBy(() -> new LocalPatterns(16, 16, 0, 5)).hasMessageContaining("radius of 5");
    assertThatThrownBy(() -> new Channel("odd", 1, 8, 1, code -> (code + 1) & 0xFF))
        .hasMessageContaining("mirror of channel odd");
  }
}
