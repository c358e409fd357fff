package io.github.monogenic.mbc.eval;

import static io.github.monogenic.mbc.eval.Ruler.face;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerificationTest {
  private final Ruler ruler = new Ruler();

  private static Pair pair(String probe, String known, int fold) {
    return new Pair(face(probe), face(known), fold);
  }

  @Test
  void aFoldsThresholdComesFromTheOthers() {
    // Each fold parts perfectly by itself, at distances 2 and 8. Fold 0 under 8 accepts its
    // impostor at 3; fold 1 under 2 rejects its genuine pair at 6.
    List<Pair> pairs =
        List.of(
            pair("a0", "a1", 0), pair("b0", "c3", 0), pair("d0", "d6", 1), pair("e0", "f10", 1));

    Result result = Protocol.verifying(pairs).evaluate(ruler);

    assertThat(result.accuracy()).isEqualTo(new Rate(0.5, 0));
    assertThat(result.equalErrorRate()).isEqualTo(new Rate(0.5, 0));
    assertThat(result.cmc()).isEmpty();
    assertThat(result.mistakes())
        .extracting(m -> m.probe().toString(), m -> m.chosen().isPresent(), Mistake::margin)
        .containsExactly(tuple("b0", true, 5.0), tuple("d0", false, 4.0));
    assertThat(result.verificationRate(0.5)).contains(new Rate(1, 0));
    assertThat(result.verificationRate(0.1)).isEmpty();
  }

  @Test
  void aPairWithoutAFaceIsWrongEitherWay() {
    List<Pair> pairs =
        List.of(
            pair("a0", "a1", 0),
            pair("b0", "c9", 0),
            pair("g0", "g?", 0),
            pair("h0", "i?", 0),
            pair("d0", "d1", 1),
            pair("e0", "f9", 1));

    Result result = Protocol.verifying(pairs).evaluate(ruler);

    assertThat(result.accuracy().value()).isEqualTo(0.75);
    assertThat(result.notFound()).hasToString("[g?, i?]");
  }

  @Test
  void describesASharedFaceOnce() {
    LabelledFace shared = face("a0");
    List<Pair> pairs = List.of(new Pair(shared, face("a1"), 0), new Pair(shared, face("b9"), 1));

    Protocol.verifying(pairs).evaluate(ruler);

    assertThat(ruler.extractions).hasValue(3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Protocol.verifying(pairs).trainAndEvaluate(faces -> ruler))
        .withMessageContaining("training set");
  }
}
