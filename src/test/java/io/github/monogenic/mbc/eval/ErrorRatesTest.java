package io.github.monogenic.mbc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.eval.ErrorRates.RocPoint;
import io.github.monogenic.mbc.internal.trials.Distributions;
import io.github.monogenic.mbc.internal.trials.ScoreHistogram;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ErrorRatesTest {
  private static double[] scores(double... scores) {
    return scores;
  }

  @Test
  void drawsTheCurveWithTiedScoresAsOnePoint() {
    ErrorRates rates = ErrorRates.of(scores(2, 3, 3, 4), scores(1, 1, 2, 3));

    assertThat(rates.roc())
        .containsExactly(
            new RocPoint(1, 1, 1),
            new RocPoint(2, 0.5, 1),
            new RocPoint(3, 0.25, 0.75),
            new RocPoint(4, 0, 0.25),
            new RocPoint(Double.POSITIVE_INFINITY, 0, 0));
    assertThat(rates.equalErrorRate()).isEqualTo(0.25);
  }

  @Test
  void equalErrorRateOfPlainCases() {
    assertThat(ErrorRates.of(scores(3, 4), scores(1, 2)).equalErrorRate()).isZero();
    assertThat(ErrorRates.of(scores(1, 2), scores(3, 4)).equalErrorRate()).isEqualTo(1);
    assertThat(ErrorRates.of(scores(0, 0), scores(-0.0, -0.0)).equalErrorRate()).isEqualTo(0.5);
    assertThat(ErrorRates.of(scores(1), scores()).equalErrorRate()).isNaN();
    // From (1/2 accepted, 0 rejected) to (0, 1/4), the rates meet at 1/6.
    assertThat(ErrorRates.of(scores(2, 3, 3, 3), scores(1, 2)).equalErrorRate())
        .isCloseTo(1.0 / 6, within(1e-12));
    assertThat(ErrorRates.of(scores(5, Double.NEGATIVE_INFINITY), scores(1, 2)).equalErrorRate())
        .isEqualTo(0.5);
  }

  @Test
  void tiesNeverPushTheFalseAcceptRatePastWhatWasAsked() {
    ErrorRates rates = ErrorRates.of(scores(5, 5, 6, 7), scores(1, 1, 1, 1, 1, 1, 1, 1, 5, 5));

    assertThat(rates.atFalseAcceptRate(0.1).orElseThrow())
        .extracting(RocPoint::falseAcceptRate, RocPoint::verificationRate)
        .containsExactly(0.0, 0.5);
    assertThat(rates.atFalseAcceptRate(0.2).orElseThrow())
        .extracting(RocPoint::falseAcceptRate, RocPoint::verificationRate)
        .containsExactly(0.2, 1.0);
    assertThat(rates.atFalseAcceptRate(0.09)).isEmpty();
  }

  @Test
  void boundedCountsAreCloseNeverFlatterAndIgnoreOrder() {
    Random random = new Random(3);
    double[] genuine =
        DoubleStream.generate(() -> 2 + random.nextGaussian()).limit(30_000).toArray();
    double[] impostors = DoubleStream.generate(random::nextGaussian).limit(30_000).toArray();
    genuine[0] = Double.NEGATIVE_INFINITY;
    ErrorRates exact = ErrorRates.of(genuine, impostors);

    ErrorRates bounded = bounded(Arrays.stream(genuine), Arrays.stream(impostors));

    assertThat(bounded.roc()).hasSizeLessThanOrEqualTo(2 * 4096 + 1);
    assertThat(bounded.genuinePairs()).isEqualTo(30_000);
    assertThat(bounded.equalErrorRate())
        .isBetween(exact.equalErrorRate(), exact.equalErrorRate() + 0.002);
    assertThat(bounded(Arrays.stream(genuine).sorted(), Arrays.stream(impostors).sorted()).roc())
        .isEqualTo(bounded.roc());
  }

  private static ErrorRates bounded(DoubleStream genuine, DoubleStream impostors) {
    ScoreHistogram same = ScoreHistogram.ofGenuine(4096);
    ScoreHistogram different = ScoreHistogram.ofImpostors(4096);
    genuine.forEach(same::add);
    impostors.forEach(different::add);
    return new ErrorRates(new Distributions(same.counts(), different.counts()));
  }
}
