package io.github.monogenic.mbc.eval;

import static io.github.monogenic.mbc.eval.Ruler.faces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.internal.trials.SignFlips;
import io.github.monogenic.mbc.match.Recognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComparingMethodsTest {
  /** A ruler that sees places only to the nearest multiple of a step below. */
  private record Coarse(int step) implements Recognizer<Integer> {
    @Override
    public Integer extract(Face face) {
      return face.box().x() / step;
    }

    @Override
    public double similarity(Integer probe, Integer known) {
      return -Math.abs(probe - known);
    }
  }

  @Test
  void aSweepMeasuresEachValueInOrder() {
    Protocol protocol = Protocol.enrolling(1, faces("a0 a1 b10 b11 c200 c201"));

    Map<Integer, Result> results = protocol.sweep(List.of(1000, 1, 100), Coarse::new);

    assertThat(results.keySet()).containsExactly(1000, 1, 100);
    assertThat(results.values())
        .extracting(result -> result.accuracy().value())
        .containsExactly(0.0, 1.0, 1.0 / 3);
    assertThat(
            protocol
                .trainAndSweep(List.of(100), step -> training -> new Coarse(step))
                .get(100)
                .accuracy())
        .isEqualTo(results.get(100).accuracy());
    assertThat(
            protocol
                .trainAndSweep(
                    List.of(50),
                    step -> training -> new Coarse(step * training.size()),
                    faces("x0 y0"))
                .get(50)
                .accuracy())
        .isEqualTo(results.get(100).accuracy());
  }

  @Test
  void aSweepFindsEachFaceOnce(@TempDir Path folder) throws IOException {
    AtomicInteger searches = new AtomicInteger();
    FaceLocator counting =
        image -> {
          searches.incrementAndGet();
          return Face.ofCrop(image);
        };
    List<FaceFile> files = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      Path file = folder.resolve(i + ".png");
      ImageIO.write(new SyntheticFaces(1).crop(i / 2, i).toBufferedImage(), "png", file.toFile());
      files.add(FaceFile.of("p" + i / 2, file, counting));
    }

    Protocol.enrolling(1, files).sweep(List.of(1, 2, 3), Coarse::new);

    assertThat(searches).hasValue(4);
  }

  /** Three people all on one side have a chance of 2 in 8, however often each is asked about. */
  @ParameterizedTest
  @ValueSource(strings = {"a0 a1 b10 b11 c20 c21", "a0 a1 a2 a3 b10 b11 b12 b13 c20 c21 c22 c23"})
  void moreSplitsOfTheSamePeopleAreNoMoreProof(String people) {
    Protocol protocol = Protocol.enrolling(1, faces(people));
    Result sharp = protocol.evaluate(new Coarse(1));
    Result blind = protocol.evaluate(new Coarse(1000));

    assertThat(sharp.differenceFrom(blind)).isEqualTo(new Difference(1, 3, 0, 0.25));
    assertThat(blind.differenceFrom(sharp)).isEqualTo(new Difference(-1, 0, 3, 0.25));
    assertThat(sharp.differenceFrom(sharp)).isEqualTo(new Difference(0, 0, 0, 1));
  }

  @Test
  void refusesResultsOfOtherFaces() {
    Result some = Protocol.enrolling(1, faces("a0 a1 b5 b6")).evaluate(new Coarse(1));
    Result others = Protocol.enrolling(1, faces("a0 a1 c5 c6")).evaluate(new Coarse(1));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> some.differenceFrom(others))
        .withMessageContaining("same protocol");
  }

  @Test
  void thePValueIsThatOfTryingEverySign() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      int[] leads = random.ints(random.nextInt(10), -4, 7).toArray();
      long asFar =
          IntStream.range(0, 1 << leads.length)
              .map(
                  signs ->
                      IntStream.range(0, leads.length)
                          .map(i -> (signs >> i & 1) == 0 ? leads[i] : -leads[i])
                          .sum())
              .filter(sum -> Math.abs(sum) >= Math.abs(Arrays.stream(leads).sum()))
              .count();

      assertThat(SignFlips.pValue(leads))
          .isCloseTo((double) asFar / (1 << leads.length), within(1e-12));
    }
  }
}
