package io.github.monogenic.mbc.eval;

import static io.github.monogenic.mbc.eval.Ruler.faces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdentificationTest {
  private final Ruler ruler = new Ruler();

  @Test
  void ranksPeopleByTheirBestImage() {
    // a1 is first; b18 is behind c alone, though c has two nearer images; c1 is behind a and b.
    Result result =
        Protocol.identifying(faces("a0 b10 c20 c21"), faces("a1 b18 c1 c22")).evaluate(ruler);

    assertThat(result.cmc()).extracting(Rate::value).containsExactly(0.5, 0.75, 1.0);
    assertThat(result.accuracy()).isEqualTo(new Rate(0.5, 0));
    assertThat(result.mistakes())
        .extracting(
            m -> m.probe() + " " + m.chosen().get().face() + " " + m.right().get().face(),
            Mistake::margin)
        .containsExactly(tuple("c1 a0 c20", 18.0), tuple("b18 c20 b10", 6.0));
  }

  @Test
  void aTieIsAMissWhoeverComesFirst() {
    Result result = Protocol.identifying(faces("a0 b10"), faces("a5 b5")).evaluate(ruler);

    assertThat(result.cmc()).extracting(Rate::value).containsExactly(0.0, 1.0);
    assertThat(result.equalErrorRate().value()).isEqualTo(0.5);
  }

  @Test
  void enrolsEachWindowInTurn() {
    // Enrolled a0 b10 or a1 b11: only a30 is missed. Enrolled a30 b12: both of a's are.
    Result result = Protocol.enrolling(1, faces("a0 a1 a30 b10 b11 b12")).evaluate(ruler);

    assertThat(result.rounds()).isEqualTo(3);
    assertThat(result.accuracy().value()).isCloseTo(2.0 / 3, within(1e-12));
    assertThat(result.accuracy().deviation()).isCloseTo(Math.sqrt(1.0 / 48), within(1e-12));
    assertThat(ruler.extractions).hasValue(6);
    assertThat(ruler.comparisons).hasValue(36);
  }

  @Test
  void aLearnerSeesOnlyEachGalleryEvenWithUnevenCounts() {
    List<String> seen = new ArrayList<>();
    Protocol.enrolling(2, faces("a0 a1 a2 a3 b10 b11 b12 c20"))
        .trainAndEvaluate(
            training -> {
              seen.add(training.toString());
              return ruler;
            });

    assertThat(seen)
        .containsExactly(
            "[a0, a1, b10, b11, c20]",
            "[a1, a2, b11, b12, c20]",
            "[a2, a3, b10, b12, c20]",
            "[a0, a3, b10, b11, c20]");
  }

  @Test
  void refusesToLearnFromProbes() {
    List<LabelledFace> all = faces("a0 a1 b10 b11");

    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Protocol.enrolling(1, all).trainAndEvaluate(t -> ruler, all.subList(0, 1)))
        .withMessageContaining("must not learn");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Protocol.identifying(all, all).trainAndEvaluate(t -> ruler))
        .withMessageContaining("4 would be both");
  }

  @Test
  void aFaceThatIsNotFoundIsAMissAndNoRejectedImpostor() {
    Result result =
        Protocol.identifying(faces("a0 b10 c?"), faces("a1 b? c20 b11"))
            .trainAndEvaluate(t -> ruler, faces("x1 y?"));

    assertThat(result.cmc()).extracting(Rate::value).containsExactly(0.5, 0.5, 0.5);
    assertThat(result.notFound()).hasToString("[b?, c?, y?]");
    assertThat(result.errorRates().get(0).genuinePairs()).isEqualTo(4);
    assertThat(result.errorRates().get(0).impostorPairs()).isEqualTo(4);
  }

  @Test
  void warnsOfStrangersAndEnrolledProbes() {
    List<LabelledFace> gallery = faces("a0 b10");
    Protocol protocol = Protocol.identifying(gallery, List.of(gallery.get(0), Ruler.face("z9")));

    assertThat(protocol.warnings()).hasSize(2);
    assertThat(protocol.evaluate(ruler).accuracy().value()).isEqualTo(0.5);
    assertThat(Protocol.identifying(gallery, faces("a1")).warnings()).isEmpty();
  }

  @Test
  void refusesSplitsWithNothingToMeasure() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Protocol.enrolling(2, faces("a0 a1 b5")))
        .withMessageContaining("leaves no probes");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Protocol.identifying(faces("a0"), faces("b1")))
        .withMessageContaining("no probe shows");
  }

  @Test
  void reportsEachPairOnceInOneOrderOnAnyThreads() {
    Random random = new Random(5);
    List<LabelledFace> faces =
        IntStream.range(0, 60)
            .mapToObj(i -> Ruler.face("abcdef".charAt(i % 6) + "" + (10 * i + random.nextInt(10))))
            .toList();
    List<List<String>> runs = new ArrayList<>();
    for (int threads : new int[] {1, 4}) {
      List<String> rows = new ArrayList<>();
      Result result =
          Protocol.enrolling(3, faces)
              .using(Workers.of(threads))
              .reportingTo((probe, known, score) -> rows.add(probe + " " + known))
              .evaluate(ruler);
      rows.add(result + " " + result.mistakes());
      runs.add(rows);
    }

    // Images at the same place in their people's lists are never on opposite sides.
    assertThat(runs.get(0)).hasSize(60 * 54 + 1).doesNotHaveDuplicates().isEqualTo(runs.get(1));
  }
}
