package io.github.monogenic.mbc.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LocalBaselineTest {
  private static final SyntheticFaces FACES = new SyntheticFaces(5);
  private static final GrayImage FACE = FACES.crop(0, 0);
  private static final GrayImage PADDED = Pixels.PREPROCESSING.apply(FACE);
  private static final LiteralGabor GABOR = new LiteralGabor(PADDED);
  private static final int PADDING = Pixels.PREPROCESSING.padding();
  private static final int X = 47;
  private static final int Y = 61;

  @Test
  void lbpComparesGreyValues() {
    CodeMap map = new LbpCoder(3).code(FACE).get(0);
    assertThat(map.at(X - PADDING, Y - PADDING))
        .isEqualTo(
            pattern(3, (x, y) -> PADDED.at(x, y), (neighbour, centre) -> neighbour >= centre));
  }

  @ParameterizedTest
  @CsvSource({"3,5", "7,11"})
  void lgbpComparesMagnitudesAndLgxpQuarters(int magnitudeRadius, int phaseRadius) {
    List<CodeMap> maps = new GaborCoder(magnitudeRadius, phaseRadius).code(FACE);
    int margin = Math.max(PADDING, phaseRadius);
    assertThat(maps).hasSize(80);
    for (int filter : new int[] {0, 5, 11, 20, 30, 39}) {
      ToDoubleBiFunction<Integer, Integer> magnitude = (x, y) -> GABOR.magnitude(filter, x, y);
      // Within the bank's precision a comparison may go either way.
      int clear =
          pattern(
              magnitudeRadius,
              magnitude,
              (neighbour, centre) -> Math.abs(neighbour - centre) > 2e-4);
      assertThat(Integer.bitCount(clear)).isGreaterThan(5);
      assertThat(maps.get(filter).at(X - PADDING, Y - PADDING) & clear)
          .isEqualTo(
              pattern(magnitudeRadius, magnitude, (neighbour, centre) -> neighbour >= centre)
                  & clear);
      assertThat(maps.get(40 + filter).at(X - margin, Y - margin))
          .isEqualTo(
              pattern(
                  phaseRadius,
                  (x, y) -> GABOR.quarter(filter, x, y),
                  (neighbour, centre) -> !neighbour.equals(centre)));
    }
  }

  @Test
  void hgppHoldsLocalAndGlobalSigns() {
    List<CodeMap> maps = new HgppCoder(4).code(FACE);
    assertThat(maps).hasSize(90);
    for (int part : new int[] {0, 1}) {
      for (int filter : new int[] {0, 13, 38}) {
        assertThat(maps.get(2 * filter + part).at(X - PADDING, Y - PADDING))
            .isEqualTo(
                pattern(
                    4,
                    (x, y) -> Math.signum(GABOR.at(filter, x, y)[part]),
                    (neighbour, centre) -> !neighbour.equals(centre)));
      }
      for (int scale = 0; scale < 5; scale++) {
        int first = 8 * scale;
        assertThat(maps.get(80 + 2 * scale + part).at(X - PADDING, Y - PADDING))
            .isEqualTo(
                IntStream.range(0, 8)
                    .map(o -> GABOR.at(first + o, X, Y)[part] < 0 ? 1 << o : 0)
                    .sum());
      }
    }
  }

  @Test
  void dbcTellsWhereTheMagnitudeRisesAlongEachDirection() {
    List<CodeMap> maps = new DbcCoder(3, 2).code(FACE);
    assertThat(maps).hasSize(160);
    int checked = 0;
    for (int map : new int[] {0, 21, 46, 83, 121}) {
      int dx = 2 * (int) Math.round(Math.cos(map % 4 * Math.PI / 4));
      int dy = -2 * (int) Math.round(Math.sin(map % 4 * Math.PI / 4));
      for (int bit = 0; bit < 9; bit++) {
        int x = X + 3 * (bit % 3 - 1);
        int y = Y + 3 * (bit / 3 - 1);
        double rise =
            GABOR.magnitude(map / 4, x + dx, y + dy) - GABOR.magnitude(map / 4, x - dx, y - dy);
        if (Math.abs(rise) > 2e-4) {
          assertThat(maps.get(map).at(X - PADDING, Y - PADDING) >> bit & 1)
              .isEqualTo(rise > 0 ? 1 : 0);
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(35);
  }

  @ParameterizedTest
  @EnumSource
  void refusesAFaceOfAnotherSize(LocalBaseline baseline) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> baseline.build().coder().code(FACE.resize(64, 64)))
        .withMessageContaining("112x112 pixels, not 64x64");
  }

  @Test
  void codersOfOtherRadiiAreNotComparable() {
    Face face = Face.ofCrop(FACE);
    Mbc lbp = Mbc.builder().coder(new LbpCoder(3)).build();

    assertThat(lbp.accepts(Mbc.builder().coder(new LbpCoder(3)).build().extract(face))).isTrue();
    assertThat(lbp.accepts(Mbc.builder().coder(new LbpCoder(4)).build().extract(face))).isFalse();
    assertThat(Stream.of(LocalBaseline.values()))
        .allMatch(baseline -> baseline.build().coder().identity().isPresent());
  }

  @ParameterizedTest
  @EnumSource
  void theMirrorGivesEachCodeOfTheMirrorImage(LocalBaseline baseline) {
    Coder coder = baseline.build().coder();
    float[] flipped = new float[FACE.width() * FACE.height()];
    for (int i = 0; i < flipped.length; i++) {
      flipped[i] = FACE.at(FACE.width() - 1 - i % FACE.width(), i / FACE.width());
    }
    List<CodeMap> direct = coder.code(FACE);
    List<CodeMap> mirrored = coder.code(GrayImage.of(FACE.width(), FACE.height(), flipped));
    int first = 0;
    for (Channel channel : coder.channels()) {
      for (int index = 0; index < channel.maps(); index++) {
        CodeMap map = direct.get(first + index);
        int agreeing = 0;
        for (int x = 0; x < map.width(); x++) {
          int bin = channel.mirror().applyAsInt(index << channel.bits() | map.at(x, Y));
          agreeing +=
              mirrored.get(first + (bin >> channel.bits())).at(map.width() - 1 - x, Y)
                      == bin % (1 << channel.bits())
                  ? 1
                  : 0;
        }
        assertThat(agreeing).as("map %d", index).isGreaterThan(map.width() * 9 / 10);
      }
      first += channel.maps();
    }
  }

  @ParameterizedTest
  @EnumSource
  void tellsPeopleApart(LocalBaseline baseline) {
    assertThat(
            Protocol.enrolling(2, FACES.crops(6, 3)).evaluate(baseline.build()).accuracy().value())
        .isGreaterThan(0.7);
  }

  private static int pattern(
      int radius, ToDoubleBiFunction<Integer, Integer> value, BiPredicate<Double, Double> rule) {
    int code = 0;
    for (int bit = 0; bit < 8; bit++) {
      int x = X + (int) Math.round(radius * Math.cos(bit * Math.PI / 4));
      int y = Y - (int) Math.round(radius * Math.sin(bit * Math.PI / 4));
      code |= (rule.test(value.applyAsDouble(x, y), value.applyAsDouble(X, Y)) ? 1 : 0) << bit;
    }
    return code;
  }
}
