package io.github.monogenic.mbc.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Grid;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.match.BitPlaneMatcher;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatcherTest {
  private final Random random = new Random(1);

  /** The counts 4, 1, 1 against 3, 3, 0, with codes 1 and 2 each other's mirror image. */
  @ParameterizedTest
  @CsvSource({"0,0,0.6666667", "2,0,0.75", "1,0,0.8164966", "1,0.9,0.8164966"})
  void intersectionWorkedByHand(int cap, double mirrorWeight, double expected) {
    assertThat(intersection(cap, mirrorWeight, "000012", "000111"))
        .isCloseTo(expected, within(1e-6));
  }

  @Test
  void theMirrorImageCountsAtItsWeight() {
    assertThat(intersection(0, 0, "011111", "022222")).isCloseTo(1 / 6.0, within(1e-6));
    assertThat(intersection(0, 0.9, "011111", "022222")).isCloseTo(0.9, within(1e-6));
  }

  @Test
  void cosineAndCityBlockWorkedByHand() {
    CosineMatcher cosine = new CosineMatcher(2);
    assertThat(cosine.similarity(cosine.pack(new float[] {3, 4}), cosine.pack(new float[] {0, -2})))
        .isCloseTo(-0.8, within(2e-3));
    assertThat(cosine.similarity(cosine.pack(new float[2]), cosine.pack(new float[2]))).isZero();
    assertThat(new CityBlockMatcher(2).similarity(new float[] {0, 1}, new float[] {0.25f, 0.5f}))
        .isEqualTo(1 - 0.75 * 0.75);
  }

  @ParameterizedTest
  @CsvSource({"1,0.99", "2,0.9", "5,1", "0,0"})
  void theBitSlicedIndexKeepsTheContract(int cap, double mirrorWeight) {
    List<Channel> channels =
        List.of(
            new Channel("a", 1, 6, 3, code -> code ^ 5), new Channel("b", 1, 8, 1, code -> code));
    HistogramLayout layout = HistogramLayout.of(channels, new Grid(1, 2, 2, 1, 0));
    BitPlaneMatcher matcher = new BitPlaneMatcher(layout, cap, mirrorWeight);
    assertContract(matcher, 1200, () -> matcher.count(List.of(randomCodes(6), randomCodes(8))));
    IntersectionMatcher open = new IntersectionMatcher(layout, cap, mirrorWeight);
    assertContract(open, 200, () -> open.count(List.of(randomCodes(6), randomCodes(8))));
  }

  @Test
  void theEmbeddingIndexKeepsTheContract() {
    CosineMatcher matcher = new CosineMatcher(70);
    assertContract(matcher, 8500, () -> matcher.pack(randomVector(70)));
  }

  @Test
  void thePairwiseIndexKeepsTheContract() {
    assertContract(new CityBlockMatcher(3), 20, () -> randomVector(3));
  }

  /** Grows past a slab or task, shrinks, and grows again, scoring as single comparisons do. */
  private <F> void assertContract(Matcher<F> matcher, int most, Supplier<F> next) {
    Index<F> index = matcher.newIndex();
    List<F> expected = new ArrayList<>();
    for (int size : new int[] {0, 1, 63, 64, 65, 130, 300, most, most - 190, 64, 3, 0, 200}) {
      while (expected.size() < size) {
        expected.add(next.get());
        index.add(expected.get(expected.size() - 1));
      }
      while (expected.size() > Math.max(0, size)) {
        int position = random.nextInt(expected.size());
        index.remove(position);
        expected.set(position, expected.get(expected.size() - 1));
        expected.remove(expected.size() - 1);
      }
      F probe = next.get();
      assertThat(matcher.similarity(probe, probe)).isEqualTo(1);
      assertThat(index.scores(probe, Workers.of(3)))
          .isEqualTo(expected.stream().mapToDouble(e -> matcher.similarity(e, probe)).toArray());
      List<F> visited = new ArrayList<>();
      index.forEach((entry, position) -> visited.add(position, entry));
      assertThat(visited).isEqualTo(expected);
      for (int i = 0; i < expected.size(); i += 50) {
        assertThat(matcher.toVector(index.get(i))).isEqualTo(matcher.toVector(expected.get(i)));
      }
    }
  }

  private static double intersection(int cap, double mirrorWeight, String a, String b) {
    Channel channel = new Channel("c", 1, 6, 1, code -> code == 1 || code == 2 ? 3 - code : code);
    HistogramLayout layout = HistogramLayout.of(List.of(channel), new Grid(1, 1, 1, 1, 0));
    IntersectionMatcher matcher = new IntersectionMatcher(layout, cap, mirrorWeight);
    List<Histograms> both =
        Stream.of(a, b)
            .map(codes -> CodeMap.of(6, 1, 6, (x, y) -> codes.charAt(x) - '0'))
            .map(map -> matcher.count(List.of(map)))
            .toList();
    return matcher.similarity(both.get(0), both.get(1));
  }

  private CodeMap randomCodes(int bits) {
    return CodeMap.of(24, 24, bits, (x, y) -> random.nextInt(1 << bits));
  }

  private float[] randomVector(int length) {
    float[] vector = new float[length];
    for (int i = 0; i < length; i++) {
      vector[i] = (float) random.nextGaussian();
    }
    return vector;
  }
}
