package io.github.monogenic.mbc.eval;

import static io.github.monogenic.mbc.eval.Ruler.face;
import static io.github.monogenic.mbc.eval.Ruler.faces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.match.Trainer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FoldsTest {
  private final Ruler ruler = new Ruler();
  private final List<String> seen = new ArrayList<>();
  private final Trainer watched =
      training -> {
        seen.add(training.toString());
        return ruler;
      };

  private static Pair pair(String probe, String known, int fold) {
    return new Pair(face(probe), face(known), fold);
  }

  @Test
  void crossValidationLearnsFromOtherPeopleOnly() {
    // Among a, c and e all is right. Between b and d, only b10 and d13 are.
    Result result =
        Protocol.crossValidating(2, 1, faces("a0 a1 b10 b12 c20 c21 d11 d13 e40 e41"))
            .trainAndEvaluate(watched);

    assertThat(seen).containsExactly("[b10, b12, d11, d13]", "[a0, a1, c20, c21, e40, e41]");
    assertThat(result.rounds()).isEqualTo(2);
    assertThat(result.cmc()).extracting(Rate::value).containsExactly(0.75, 1.0, 1.0);
    assertThat(result.standardError().orElseThrow()).isCloseTo(0.25, within(1e-12));
  }

  @Test
  void crossValidationNeedsTwoPeopleInEachFold() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Protocol.crossValidating(2, 1, faces("a0 a1 b2 b3 c4 c5")))
        .withMessageContaining("2 of 3 people");
  }

  @Test
  void splitsHaveNoStandardError() {
    assertThat(Protocol.enrolling(1, faces("a0 a1 b5 b6")).evaluate(ruler).standardError())
        .isEmpty();
  }

  @Test
  void pairsLearnFromPeopleWhoAreNeitherTestedNorSetTheThreshold() {
    // The folds' own thresholds are at 2, 8 and 5, and a is in the first and the last.
    List<Pair> pairs =
        List.of(
            pair("a0", "a1", 0), pair("b0", "c3", 0),
            pair("d0", "d6", 1), pair("e0", "f10", 1),
            pair("g0", "g1", 2), pair("h0", "a9", 2));

    Result result = Protocol.verifying(pairs).trainAndEvaluate(watched);

    assertThat(seen).containsExactly("[g0, g1, h0]", "[b0, c3]", "[d0, d6, e0, f10]");
    assertThat(result.mistakes())
        .extracting(m -> m.probe().toString(), Mistake::margin)
        .containsExactly(tuple("b0", 5.0), tuple("d0", 1.0));
    assertThat(result.accuracy().value()).isCloseTo(2.0 / 3, within(1e-12));
    assertThat(result.standardError().orElseThrow()).isCloseTo(1.0 / 6, within(1e-12));
  }
}
