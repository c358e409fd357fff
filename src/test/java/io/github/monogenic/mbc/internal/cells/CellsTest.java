package io.github.monogenic.mbc.internal.cells;

import static io.github.monogenic.mbc.internal.cells.Drawings.face;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.LiteralMbc;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cells.Drawings.Overlay;
import io.github.monogenic.mbc.internal.kernels.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CellsTest {
  private final CellCoder coder = new CellCoder();

  static Stream<Arguments> pairs() {
    Stream<Arguments> plain =
        Stream.of(
            Arguments.of("one person", face(0, 0), face(0, 1)),
            Arguments.of("strangers", face(1, 0), face(2, 1)),
            Arguments.of("mirrored", face(3, 0), Drawings.mirrored(face(3, 1))),
            Arguments.of("far apart", face(4, 0), Drawings.moved(face(4, 1), 19, -9)),
            Arguments.of("a copy", face(5, 0), Drawings.noisy(face(5, 0), 3)));
    return Stream.concat(
        plain,
        Stream.of(Overlay.STRIPES, Overlay.PATCH, Overlay.VEIL)
            .map(
                over -> Arguments.of(over.name(), over.apply(face(6, 0)), over.apply(face(7, 0)))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pairs")
  void followsTheLiteralReading(String name, GrayImage first, GrayImage second) {
    LiteralCells a = LiteralCells.of(first);
    LiteralCells b = LiteralCells.of(second);
    Cells probe = coder.code(first);
    Cells reference = coder.code(second);
    assertThat(probe.words()).isEqualTo(a.words());
    assertThat(reference.words()).isEqualTo(b.words());
    assertThat(a.periodic).isEqualTo(name.equals("STRIPES"));
    double score = CellProbe.of(probe).score(reference);
    assertThat(score).isCloseTo(LiteralScore.score(a, b), within(1e-12));
    assertThat(CellProbe.of(reference).score(probe)).isEqualTo(score);
    assertThat(CellProbe.of(probe).estimate(reference))
        .isCloseTo(LiteralScore.estimate(a, b), within(1e-12));
  }

  @Test
  void onlyEqualCellsScoreOne() {
    Cells cells = coder.code(face(0, 0));
    long[] words = cells.words();
    assertThat(CellProbe.of(cells).score(Cells.of(words))).isEqualTo(1);
    assertThat(CellProbe.of(cells).estimate(Cells.of(words))).isEqualTo(1);
    words[700] ^= 1;
    assertThat(CellProbe.of(cells).score(Cells.of(words))).isBetween(0.3, 0.99);
  }

  @Test
  void anyBitsGiveOneScoreBothWays() {
    Random random = new Random(3);
    List<Cells> odd = new ArrayList<>(List.of(coder.code(face(0, 0))));
    for (long word : new long[] {0, -1, 0x5555555555555555L, 0xFFFF0000L}) {
      long[] words = new long[Cells.WORDS];
      Arrays.fill(words, word);
      odd.add(Cells.of(words));
    }
    for (int i = 0; i < 25; i++) {
      odd.add(Cells.of(random.longs(Cells.WORDS).toArray()));
    }
    for (Cells a : odd) {
      for (Cells b : odd) {
        assertThat(CellProbe.of(a).score(b))
            .isBetween(-5.0, 1.0)
            .isEqualTo(CellProbe.of(b).score(a));
        assertThat(CellProbe.of(a).estimate(b)).isBetween(-5.0, 1.0);
      }
    }
  }

  @Test
  void brightnessDoesNotMatterAtAnyMagnitude() {
    GrayImage face = face(0, 0);
    for (double gain : new double[] {0x1p-100, 0.25, 0x1p100}) {
      assertThat(coder.code(Drawings.draw((x, y) -> gain * face.at(x, y))))
          .isEqualTo(coder.code(face));
    }
  }

  @Test
  void nothingCountsInABlankPicture() {
    for (int grey : new int[] {-5, 0, 200}) {
      long[] words = coder.code(Drawings.draw((x, y) -> grey)).words();
      assertThat(Bits.count(words, Cells.COUNTED, Cells.COARSE)).isZero();
    }
  }

  @Test
  void explainsAShiftAndAMirror() {
    Cells reference = coder.code(face(0, 0));
    GrayImage moved = Drawings.moved(face(0, 0), 14, -5);
    Agreement plain = CellProbe.of(coder.code(moved)).explain(reference);
    assertThat(plain.mirrored()).isFalse();
    assertThat(plain.cells()).hasSize(plain.rows() * plain.columns());
    Agreement.Cell middle = plain.cells().get(6 * plain.columns() + 6);
    assertThat(List.of(middle.dx(), middle.dy())).containsExactly(14, -5);
    assertThat(middle.contribution()).isPositive();
    assertThat(CellProbe.of(coder.code(Drawings.mirrored(moved))).explain(reference).mirrored())
        .isTrue();
  }

  @Test
  void threadsShareACoderAndAProbe() {
    List<GrayImage> faces = IntStream.range(0, 24).mapToObj(i -> face(i, 0)).toList();
    CellProbe probe = CellProbe.of(coder.code(face(0, 1)));
    assertThat(faces.parallelStream().map(coder::code).map(probe::score).toList())
        .isEqualTo(faces.stream().map(coder::code).map(probe::score).toList());
  }

  @Test
  void refusesOtherSizes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> coder.code(LiteralMbc.noise(112, 113, 1)))
        .withMessageContaining("112x113");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cells.of(new long[3]))
        .withMessageContaining("not 3");
  }

  @Test
  void theFirstStagesMirrorIsThatOfTheFace() {
    GrayImage face = LiteralMbc.noise(112, 112, 4);
    for (TwoStageCoder both : List.of(TwoStageCoder.small(), TwoStageCoder.full())) {
      HistogramLayout layout = HistogramLayout.of(both.channels(), both.grid());
      int[] mirror = layout.mirror();
      BitSet permuted = new BitSet();
      BitSet.valueOf(layout.occupied(both.code(face).maps())).stream()
          .forEach(bin -> permuted.set(mirror[bin]));
      int bins = permuted.cardinality();
      permuted.xor(BitSet.valueOf(layout.occupied(both.code(Drawings.mirrored(face)).maps())));
      // Rounding in the transform turns a few comparisons over.
      assertThat(permuted.cardinality()).isLessThan(bins / 200);
      assertThat(both.code(face).cells()).isEqualTo(coder.code(face));
    }
  }
}
