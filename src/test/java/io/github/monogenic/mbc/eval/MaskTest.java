package io.github.monogenic.mbc.eval;

import static io.github.monogenic.mbc.eval.Ruler.faces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MaskTest {
  private final Ruler ruler = new Ruler();

  @Test
  void aHiddenPairIsInNoRateAndNoSearch() {
    List<LabelledFace> all = faces("a0 a5 b7 b20 c50");
    Protocol leaveOneOut =
        Protocol.identifying(all, all).counting((probe, known) -> !probe.equals(known));
    List<Double> scores = new ArrayList<>();

    Result result =
        leaveOneOut.reportingTo((probe, known, score) -> scores.add(score)).evaluate(ruler);

    // a5 and b7 take each other, and c50 has nobody to find.
    assertThat(result.accuracy().value()).isEqualTo(0.5);
    assertThat(result.errorRates().get(0).genuinePairs()).isEqualTo(4);
    assertThat(result.errorRates().get(0).impostorPairs()).isEqualTo(16);
    assertThat(scores).hasSize(20).allMatch(score -> score < 0);
    assertThat(leaveOneOut.warnings()).isEmpty();
  }

  @Test
  void masksAddUpAndMustLeaveAGenuinePair() {
    Protocol onlyA =
        Protocol.enrolling(1, faces("a0 a1 b5 b6"))
            .counting((probe, known) -> probe.person().equals("a"));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> onlyA.counting((probe, known) -> known.person().equals("b")))
        .withMessageContaining("no pair of one person");
  }

  @Test
  void dropsPairsFromAList() {
    List<LabelledFace> all = faces("a0 a1 b9 a50");
    List<Pair> pairs =
        IntStream.range(0, 6)
            .mapToObj(i -> new Pair(all.get(0), all.get(1 + i % 3), i / 3))
            .toList();

    Result result =
        Protocol.verifying(pairs)
            .counting((probe, known) -> !known.equals(all.get(3)))
            .evaluate(ruler);

    assertThat(result.accuracy().value()).isEqualTo(1);
    assertThat(result.errorRates().get(0).genuinePairs()).isEqualTo(2);
  }
}
