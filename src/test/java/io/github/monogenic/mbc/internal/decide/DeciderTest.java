package io.github.monogenic.mbc.internal.decide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.monogenic.mbc.internal.search.Candidate;
import io.github.monogenic.mbc.internal.search.Candidates;
import io.github.monogenic.mbc.internal.search.Hit;
import io.github.monogenic.mbc.internal.search.Moments;
import io.github.monogenic.mbc.internal.search.Reference;
import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.match.Decision.Reason;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeciderTest {
  private static final Quality FIT = new Quality(90, Set.of());
  private static final Quality DARK = new Quality(10, Set.of(Defect.TOO_DARK));
  private static final Quality MASKED = new Quality(10, Set.of(Defect.MOUTH_HIDDEN));
  private static final Calibration CAMERA = new Calibration(0, 0.5, 1, 0.001);
  private static final Decider DECIDER = new Decider(Thresholds.of(CAMERA), true);

  private static Quality quality(String name) {
    return Map.of("fit", FIT, "dark", DARK, "masked", MASKED).get(name);
  }

  /** People named by their positions, with one reference each. */
  private static Candidates candidates(List<Quality> references, double... scores) {
    List<Candidate> list =
        IntStream.range(0, scores.length)
            .mapToObj(
                i ->
                    new Candidate(
                        List.of(
                            new Hit(
                                "p" + i,
                                new Reference(
                                    i, null, i < references.size() ? references.get(i) : FIT),
                                Scores.of(scores).at(i))),
                        Moments.of(1, only -> scores[i])))
            .toList();
    return new Candidates(list, 1, scores.length, () -> Moments.of(scores.length, i -> scores[i]));
  }

  @Test
  void aHighScoreThatIsNotCreditedAsksForAnotherPicture() {
    Decision decision = DECIDER.compare(9, 0, FIT, FIT, 0.01).decision();
    assertThat(decision.reason()).isEqualTo(Reason.PARTIAL_LIKENESS);
    assertThat(decision.chance()).isGreaterThan(0.01);
  }

  @ParameterizedTest
  @CsvSource({
    "fit,fit,9,ABOVE_THRESHOLD",
    "fit,fit,0,BELOW_THRESHOLD",
    "dark,fit,9,ABOVE_THRESHOLD",
    "dark,fit,0,BELOW_THRESHOLD",
    "masked,fit,9,ABOVE_THRESHOLD",
    "masked,fit,0,UNFIT_PICTURE",
    "fit,masked,9,ABOVE_THRESHOLD",
    "masked,masked,9,NO_FIT_PICTURE",
    "dark,masked,9,NO_FIT_PICTURE",
    "dark,unknown,9,NO_FIT_PICTURE",
    "unknown,masked,9,NO_FIT_PICTURE",
    "fit,unknown,9,ABOVE_THRESHOLD",
    "unknown,unknown,9,ABOVE_THRESHOLD"
  })
  void aComparisonAndASearchWeighQualityAlike(
      String probe, String reference, double score, Reason expected) {
    Decision compared =
        DECIDER.compare(score, score, quality(probe), quality(reference), 0.01).decision();
    assertThat(compared.reason()).isEqualTo(expected);
    assertThat(compared.defects().isEmpty())
        .isEqualTo(compared.answer() != Decision.Answer.TRY_AGAIN);
    Decision searched =
        DECIDER
            .identify(
                candidates(Collections.singletonList(quality(reference)), score),
                quality(probe),
                0.01)
            .decision();
    assertThat(searched.reason()).isEqualTo(expected);
    assertThat(searched.chance()).isEqualTo(compared.chance());
  }

  @Test
  void aSpoiltReferenceDoesNotHideAFitOne() {
    Verdict verdict =
        DECIDER.identify(
            candidates(
                List.of(DARK), 12, 11, 0, 0.5, -0.5, 0, 0.2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
            DARK,
            0.01);
    assertThat(verdict.decision().reason()).isEqualTo(Reason.ABOVE_THRESHOLD);
    assertThat(verdict.closest().get(0).person()).isEqualTo("p1");
  }

  @ParameterizedTest
  @CsvSource({"1,1", "9,2"})
  void aRivalWhoMatchesTooMakesTheAnswerAmbiguous(double second, int matching) {
    assertThat(
            DECIDER.identify(candidates(List.of(), 10, second, 0, 0.5, -0.5), FIT, 0.01).matching())
        .isEqualTo(matching);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.01, 0.001})
  void theChanceAtAThresholdIsItsRate(double rate) {
    double threshold = DECIDER.identify(candidates(List.of(), 9, 0, 1, -1), FIT, rate).threshold();
    assertThat(
            DECIDER
                .identify(candidates(List.of(), threshold, 0, 1, -1), FIT, rate)
                .decision()
                .chance())
        .isCloseTo(rate, withinPercentage(0.1));
  }

  @Test
  void aMatchMustPassEveryCamerasThreshold() {
    Calibration lenient = new Calibration(-5, 0.5, 1, 0.001);
    double strict = DECIDER.compare(0, 0, FIT, FIT, 0.01).threshold();
    Thresholds one = Thresholds.of(CAMERA).with(List.of(lenient));
    assertThat(new Decider(one, true).compare(0, 0, FIT, FIT, 0.01).threshold())
        .isCloseTo(strict - 5, within(1e-9));
    assertThat(
            new Decider(one.with(List.of(CAMERA, lenient)), true)
                .compare(0, 0, FIT, FIT, 0.01)
                .threshold())
        .isEqualTo(strict);
  }
}
