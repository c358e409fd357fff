package io.github.monogenic.mbc.eval;

import static io.github.monogenic.mbc.eval.Ruler.faces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpenSetTest {
  private final Ruler ruler = new Ruler();

  /**
   * With a0 and c200 enrolled, members come at distances 1 and 5, and strangers at 100, 97, 100 and
   * 4. With b100 and d300, b103 comes at 3, d204 at 96, and strangers at 100, 99, 100 and 95.
   */
  private final OpenSetProtocol door =
      OpenSetProtocol.enrolling(1, faces("a0 a1 b100 b103 c200 c205 d300 d204"));

  @Test
  void setsTheThresholdAfterwardsForAMethodWithoutOne() {
    OpenSetResult strict = door.evaluate(ruler);
    assertThat(ruler.extractions).hasValue(12);
    OpenSetResult lenient = door.atFalseAcceptRate(0.125).evaluate(ruler);

    assertThat(strict.ownThreshold()).isFalse();
    assertThat(List.of(strict.memberProbes(), strict.strangerProbes())).containsExactly(4, 8);
    assertThat(strict).hasToString("members named 50.0%, strangers named 0.0%");
    assertThat(lenient).hasToString("members named 75.0%, strangers named 12.5%");
  }

  @Test
  void theCurveHasAPointForEachThreshold() {
    assertThat(door.evaluate(ruler).curve())
        .extracting(
            point ->
                Math.round(8 * point.strangersNamed()) + "/" + Math.round(4 * point.membersNamed()))
        .containsExactly("0/0", "0/1", "0/2", "1/2", "1/3", "2/3", "2/4", "3/4", "4/4", "8/4");
  }

  @Test
  void aMemberUnderAnothersNameIsNotLetIn() {
    OpenSetResult result =
        OpenSetProtocol.identifying(faces("a0 b500 c20"), faces("a19 c21 z900")).evaluate(ruler);

    assertThat(result.membersNamed().value()).isEqualTo(0.5);
    assertThat(result.membersMisnamed().value()).isEqualTo(0.5);
    assertThat(result.strangerProbes()).isEqualTo(4);
  }

  @Test
  void aMissingFaceIsAMembersMissAndNoStranger() {
    OpenSetResult result = OpenSetProtocol.enrolling(1, faces("a0 a1 a? b? b100")).evaluate(ruler);

    assertThat(List.of(result.memberProbes(), result.strangerProbes())).containsExactly(3, 3);
    assertThat(result.membersNamed().value()).isEqualTo(1.0 / 3);
    assertThat(result.figures()).containsEntry("no face found", "2");
  }

  @Test
  void dealsPeopleInNaturalOrderAndLearnsOnlyFromMembers() {
    List<LabelledFace> faces = new SyntheticFaces(1).crops(11, 2);
    List<List<String>> seen = new ArrayList<>();
    OpenSetProtocol.enrolling(1, faces)
        .trainAndEvaluate(
            training -> {
              seen.add(training.stream().map(face -> face.person().substring(7)).toList());
              return ruler;
            });

    assertThat(seen).hasToString("[[0, 2, 4, 6, 8, 10], [1, 3, 5, 7, 9]]");
  }

  @Test
  void refusesWhatCannotBeMeasured() {
    List<LabelledFace> all = faces("a0 a1 b10 b11");

    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> OpenSetProtocol.enrolling(1, all).trainAndEvaluate(t -> ruler, all.subList(0, 1)))
        .withMessageContaining("must not learn");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OpenSetProtocol.enrolling(1, faces("a0 a1")))
        .withMessageContaining("two people");
    assertThatIllegalArgumentException().isThrownBy(() -> door.atFalseAcceptRate(Double.NaN));
    assertThat(OpenSetProtocol.identifying(all, all).warnings())
        .singleElement()
        .asString()
        .endsWith("themselves: 4");
  }

  @Test
  void enrolsAnUnfitReferenceAndCountsItsRefusalsApart() {
    SyntheticFaces world = new SyntheticFaces(3);
    List<LabelledFace> blurred =
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    LabelledFace.of(
                        "p" + i / 2,
                        Face.ofCrop(world.crop(i / 2, i).resize(14, 14).resize(112, 112))))
            .toList();

    OpenSetResult result = OpenSetProtocol.enrolling(1, blurred).evaluate(Mbc.defaults());

    assertThat(result.unfitReferences()).containsExactly(blurred.get(0), blurred.get(2));
    assertThat(result.tryAgainAnswers()).isEqualTo(6);
    assertThat(result.membersNamed().value()).isZero();
  }

  @Test
  void anMbcAnswersAsItsGalleriesDo() {
    Mbc mbc = Mbc.defaults();
    List<LabelledFace> faces = new SyntheticFaces(3).crops(8, 3);
    int members = 0;
    int strangers = 0;
    for (int half = 0; half < 2; half++) {
      Gallery gallery = mbc.newGallery();
      for (int person = half; person < 8; person += 2) {
        gallery.enroll(
            "person-" + person,
            faces.get(3 * person).face(),
            Enrollment.standard().evenIfUnfit().evenIfDuplicate());
      }
      for (int i = 0; i < faces.size(); i++) {
        Optional<String> name = gallery.identify(faces.get(i).face(), 0.2).map(Match::person);
        if (i / 3 % 2 != half) {
          strangers += name.isPresent() ? 1 : 0;
        } else if (i % 3 > 0) {
          members += name.equals(Optional.of(faces.get(i).person())) ? 1 : 0;
        }
      }
    }

    OpenSetResult result = OpenSetProtocol.enrolling(1, faces).atFalseAcceptRate(0.2).evaluate(mbc);

    assertThat(members).isPositive();
    assertThat(result.ownThreshold()).isTrue();
    assertThat(result.membersNamed().value()).isEqualTo(members / 16.0);
    assertThat(result.strangersNamed().value()).isEqualTo(strangers / 24.0);
    assertThat(result.curve()).contains(new OpenSetResult.Point(strangers / 24.0, members / 16.0));
  }
}
