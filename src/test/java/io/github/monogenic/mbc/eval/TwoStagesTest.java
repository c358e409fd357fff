package io.github.monogenic.mbc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TwoStagesTest {
  private static final Mbc MBC = Mbc.defaults();

  /** Poor pictures, so that the stages disagree and some searches fail. */
  private static final List<LabelledFace> FACES =
      new SyntheticFaces(6)
          .crops(30, 3).stream()
              .map(
                  face ->
                      LabelledFace.of(
                          face.person(),
                          Face.ofCrop(face.face().render(Framing.STANDARD).resize(24, 24))))
              .toList();

  private static final List<LabelledFace> GALLERY = every(0);
  private static final List<LabelledFace> PROBES = every(1);

  private static List<LabelledFace> every(int shot) {
    return IntStream.range(0, 30).mapToObj(person -> FACES.get(3 * person + shot)).toList();
  }

  @Test
  void rankOneIsWhatEachSplitsGalleryAnswers() {
    Set<LabelledFace> missed = new HashSet<>();
    int wrong = 0;
    for (int shot = 0; shot < 3; shot++) {
      Gallery gallery = MBC.newGallery();
      every(shot)
          .forEach(
              face -> gallery.enroll(face.person(), face.face(), new Enrollment(false, false)));
      for (LabelledFace probe : FACES) {
        if (!gallery.search(probe.face(), 1).get(0).person().equals(probe.person())) {
          missed.add(probe);
          wrong++;
        }
      }
    }

    Result result = Protocol.enrolling(1, FACES).sampling(0).evaluate(MBC);

    assertThat(wrong).isBetween(1, 150);
    assertThat(result.accuracy().value()).isCloseTo(1 - wrong / 180.0, within(1e-12));
    assertThat(result.mistakes())
        .extracting(Mistake::probe)
        .containsExactlyInAnyOrderElementsOf(missed);
  }

  @Test
  void samplesOnlyImpostorPairsAndTheSameOnAnyThreads() {
    Protocol sampled = Protocol.identifying(GALLERY, PROBES).sampling(200);

    ErrorRates one = rates(sampled.using(Workers.of(1)), MBC);

    assertThat(one.genuinePairs()).isEqualTo(30);
    assertThat(one.impostorPairs()).isBetween(160L, 240L);
    assertThat(rates(sampled.using(Workers.of(3)), MBC).roc()).isEqualTo(one.roc());
    assertThat(rates(sampled, Mbc.builder().secondStage(false).build()).impostorPairs())
        .isEqualTo(870);
  }

  @Test
  void aListenerHearsEveryPairsDecidingScore() {
    List<Double> heard = new ArrayList<>();
    Protocol protocol =
        Protocol.identifying(GALLERY, PROBES)
            .sampling(0)
            .reportingTo((probe, known, score) -> heard.add(score));

    assertThat(rates(protocol, MBC).impostorPairs()).isEqualTo(870);
    assertThat(heard).hasSize(900);
    assertThat(heard.get(7))
        .isEqualTo(
            MBC.similarity(MBC.extract(PROBES.get(0).face()), MBC.extract(GALLERY.get(7).face())));
  }

  private static ErrorRates rates(Protocol protocol, Mbc mbc) {
    return protocol.evaluate(mbc).errorRates().get(0);
  }
}
