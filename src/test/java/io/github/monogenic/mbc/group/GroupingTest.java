package io.github.monogenic.mbc.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.Faults;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.Sittings;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroupingTest {
  private static final Mbc MBC = Mbc.defaults();

  @Test
  void sortsFacesByPersonWithTheLargestGroupFirstOnAnyThreads() {
    List<Template> faces =
        List.of(face(0, 0), face(1, 0), face(2, 0), face(1, 1), face(2, 1), face(2, 2));

    Grouping grouping = Grouping.of(MBC, faces, Workers.of(1));
    assertThat(grouping.groups()).containsExactly(List.of(2, 4, 5), List.of(1, 3), List.of(0));
    assertThat(IntStream.range(0, 6).map(grouping::groupOf)).containsExactly(2, 1, 0, 1, 0, 0);
    assertThat(Grouping.of(MBC, faces, Workers.of(4)).groups()).isEqualTo(grouping.groups());
  }

  @Test
  void noFacesMakeNoGroups() {
    assertThat(Grouping.of(MBC, List.of()).groups()).isEmpty();
  }

  @Test
  void burstsThatFillEverySearchStillMakeOnePerson() {
    List<Template> faces = new ArrayList<>();
    for (int frame = 0; frame < 3; frame++) {
      faces.addAll(Collections.nCopies(30, face(0, frame)));
    }
    faces.add(face(1, 0));

    assertThat(Grouping.of(MBC, faces).groups()).extracting(List::size).containsExactly(90, 1);
  }

  @Test
  void peopleWhoAllLookAlikeAreNotChainedTogether() {
    List<LabelledFace> drawn = new SyntheticFaces(7).crops(20, 5);

    assertThat(
            precision(
                named(
                    drawn.stream().map(each -> MBC.extract(each.face())).toList(),
                    drawn.stream().map(LabelledFace::person).toList())))
        .isGreaterThan(0.8);
  }

  @Test
  void aSharedFaultJoinsNobody() {
    UnaryOperator<GrayImage> masked = Faults.cover(Faults.mask(58), Faults.folded(200));
    List<Template> faces = new ArrayList<>();
    for (int person = 0; person < 6; person++) {
      faces.add(face(person, 0));
      faces.add(MBC.extract(Face.ofCrop(masked.apply(Sittings.frame(person, 1)))));
    }

    assertThat(faces.get(1).quality().orElseThrow().fit()).isFalse();
    assertThat(Grouping.of(MBC, faces).groups())
        .allSatisfy(group -> assertThat(group).allMatch(face -> face / 2 == group.get(0) / 2));
  }

  @Test
  void refusesOtherTemplatesAndSettingsWithoutAThreshold() {
    Mbc uncalibrated = Mbc.builder().scales(2).secondStage(false).build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grouping.of(Mbc.paper(), List.of(face(0, 0))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grouping.of(uncalibrated, List.of()))
        .withMessageContaining("calibrate");
  }

  @ParameterizedTest
  @ValueSource(strings = {"caltech", "london"})
  void joinsRealPeopleRightlyAndAlmostWhole(String set) throws IOException {
    DataSet photos = DataSet.read(RealFaces.path(set), FaceDetector.standard()::central);
    List<Optional<Template>> found =
        Workers.allCores().map("Extracting", photos.size(), i -> extract(photos.get(i)));
    List<String> people =
        IntStream.range(0, photos.size())
            .filter(i -> found.get(i).isPresent())
            .mapToObj(i -> photos.get(i).person())
            .toList();

    List<List<String>> groups = named(found.stream().flatMap(Optional::stream).toList(), people);
    // A photo in which no face was found counts against the recall.
    double genuine = pairsAlike(photos.stream().map(FaceFile::person).toList());
    assertThat(precision(groups)).isGreaterThanOrEqualTo(0.98);
    assertThat(rightPairs(groups) / genuine).as("recall").isGreaterThanOrEqualTo(0.92);
  }

  /** Each group as the true names of its faces. */
  private static List<List<String>> named(List<Template> faces, List<String> people) {
    return Grouping.of(MBC, faces).groups().stream()
        .map(group -> group.stream().map(people::get).toList())
        .toList();
  }

  private static double precision(List<List<String>> groups) {
    return rightPairs(groups)
        / groups.stream().mapToDouble(group -> group.size() * (group.size() - 1) / 2.0).sum();
  }

  private static double rightPairs(List<List<String>> groups) {
    return groups.stream().mapToDouble(GroupingTest::pairsAlike).sum();
  }

  private static double pairsAlike(List<String> names) {
    return names.stream().mapToDouble(name -> (Collections.frequency(names, name) - 1) / 2.0).sum();
  }

  private static Optional<Template> extract(FaceFile photo) {
    try {
      return Optional.of(MBC.extract(photo.face()));
    } catch (NoFaceException missed) {
      return Optional.empty();
    }
  }

  private static Template face(int person, int frame) {
    return MBC.extract(Face.ofCrop(Sittings.frame(person, frame)));
  }
}
