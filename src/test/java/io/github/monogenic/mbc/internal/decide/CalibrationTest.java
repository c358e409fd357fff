package io.github.monogenic.mbc.internal.decide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.monogenic.mbc.internal.search.Moments;
import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.match.CosineMatcher;
import io.github.monogenic.mbc.match.Embedding;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrationTest {
  private static final Calibration PRIOR = new Calibration(5, 1, 2, 0.001);

  @ParameterizedTest
  @CsvSource({"0.01,20,2.528", "0.001,13,3.852", "0.0005,30,3.646", "0.25,20,0.687"})
  void quantilesAreThoseOfTheTables(double probability, int freedom, double expected) {
    assertThat(StudentTail.quantile(probability, freedom)).isCloseTo(expected, withinPercentage(1));
  }

  /** Scores that follow the model, from a prior that is right, and from none. */
  @ParameterizedTest
  @CsvSource({"1,true", "2,true", "5,true", "20,true", "300,true", "15,false", "300,false"})
  void theRatePerSearchHoldsAtAnySize(int people, boolean prior) {
    Random random = new Random(people);
    Calibration calibration = prior ? PRIOR : Calibration.NONE;
    int searches = 10_000;
    int named = 0;
    for (int search = 0; search < searches; search++) {
      double level = 5 + random.nextGaussian();
      double[] scores =
          IntStream.range(0, people)
              .mapToDouble(i -> level + 2 * random.nextGaussian())
              .sorted()
              .toArray();
      double sum = 0;
      double squares = 0;
      for (int i = 0; i < people - 1; i++) {
        sum += scores[i];
        squares += scores[i] * scores[i];
      }
      Cohort others = Cohort.of(people - 1, new Moments(people - 1L, sum, squares));
      named += scores[people - 1] > calibration.threshold(0.01, people, others) ? 1 : 0;
    }
    assertThat(named / (double) searches).isBetween(0.0003, 0.0125);
  }

  @Test
  void aCohortFromElsewhereCannotLowerTheThresholdFar() {
    assertThat(PRIOR.threshold(0.01, 1000, new Cohort(999, -50, 0.01)))
        .isCloseTo(PRIOR.threshold(1 - Math.pow(0.99, 3), 1, Cohort.NONE), withinPercentage(1e-6));
  }

  @Test
  void aRateTooFineSaysWhatItNeeds() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PRIOR.requireSupport(1e-5, 1))
        .withMessageContainingAll("0.00001 is finer", "448 people", "1417 images");
    PRIOR.requireSupport(1e-5, 448);
    assertThat(PRIOR.threshold(1e-5, 448, new Cohort(447, 5, 4))).isGreaterThan(15);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Calibration.NONE.requireSupport(0.01, 14))
        .withMessageContainingAll("no threshold", "15 people");
    for (double rate : new double[] {0, -1, 1, Double.NaN}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> PRIOR.requireSupport(rate, 1))
          .withMessageContaining("false-accept rate must be");
    }
  }

  @Test
  void aMeasuredCalibrationHoldsOnNewPairs() {
    Random random = new Random(1);
    CosineMatcher matcher = new CosineMatcher(40);
    List<Embedding> faces =
        IntStream.range(0, 8200)
            .mapToObj(
                i -> {
                  float[] face = new float[40];
                  IntStream.range(0, 40).forEach(d -> face[d] = (float) random.nextGaussian());
                  return matcher.pack(face);
                })
            .toList();
    Index<Embedding> index = matcher.newIndex();
    faces.subList(0, 200).forEach(index::add);
    List<String> names = IntStream.range(0, 200).mapToObj(i -> "p" + i / 2).toList();
    double threshold =
        Calibrator.measure(
                probe -> Scores.of(index, faces.get(probe), Workers.of(1)), names, Workers.of(2))
            .threshold(0.01, 1, Cohort.NONE);
    long accepted =
        IntStream.range(100, 4100)
            .filter(i -> matcher.similarity(faces.get(2 * i), faces.get(2 * i + 1)) > threshold)
            .count();
    assertThat(accepted / 4000.0).isBetween(0.002, 0.012);
  }
}
