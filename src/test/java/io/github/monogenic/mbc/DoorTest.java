package io.github.monogenic.mbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Door.Outcomes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.work.Workers;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Members named and strangers named on real faces. It prints the tables of docs/thresholds.md. */
class DoorTest {
  private static final List<Integer> MEMBERS_FLOORS = List.of(70, 60, 74, 84, 99, 95);
  private static final Map<String, List<Door>> DOORS = new HashMap<>();
  private static final Map<String, Mbc> MODELS = new HashMap<>();

  private static Mbc model(String name) {
    return MODELS.computeIfAbsent(
        name,
        any ->
            switch (name) {
              case "none" -> Mbc.defaults();
              case "3 of AT&T" -> Mbc.defaults().train(DoorSets.labelled("att", 3, 3));
              case "20 of AT&T" -> Mbc.defaults().train(DoorSets.labelled("att", 20, 5));
              case "70 of LFW" -> Mbc.defaults().train(DoorSets.labelled("lfw-train", 70, 3));
              case "400 of LFW" -> Mbc.defaults().train(DoorSets.labelled("lfw-train", 400, 99));
              case "one stage" -> Mbc.builder(Preset.ONE_STAGE).build();
              case "one stage, 20 of AT&T" ->
                  Mbc.builder(Preset.ONE_STAGE).build().train(DoorSets.labelled("att", 20, 5));
              default ->
                  Mbc.builder(Preset.ONE_STAGE)
                      .build()
                      .train(DoorSets.labelled("lfw-train", 70, 3));
            });
  }

  /** A model is never tested on a person whom it learned from. */
  private static List<Door> doors(String model) {
    Mbc mbc = model(model);
    return DoorSets.NAMES.stream()
        .map(
            set ->
                new Door(
                    mbc,
                    set.equals("att") && model.contains("AT&T")
                        ? DoorSets.people(set).subList(20, 40)
                        : DoorSets.people(set)))
        .toList();
  }

  private static List<Door> untrained() {
    return DOORS.computeIfAbsent("none", DoorTest::doors);
  }

  @AfterAll
  static void freeTheMemory() {
    DOORS.clear();
    MODELS.clear();
  }

  @Test
  void membersAreNamedAndStrangersAreNot() {
    List<Outcomes> halves = keepsTheRate("half the set", untrained(), door -> door.halves(1));
    for (int set = 0; set < halves.size(); set++) {
      assertThat(halves.get(set).members()).isGreaterThanOrEqualTo(MEMBERS_FLOORS.get(set));
    }
    keepsTheRate("half, five pictures", untrained(), door -> door.halves(5));
    keepsTheRate("compare", untrained(), Door::comparisons);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void aSmallGalleryKeepsTheRate(int people) {
    keepsTheRate(people + " people", untrained(), door -> door.groupsOf(people));
  }

  @ParameterizedTest
  @ValueSource(strings = {"3 of AT&T", "20 of AT&T", "70 of LFW", "400 of LFW"})
  void trainingNeverHurts(String model) {
    List<Door> doors = doors(model);
    List<Outcomes> trained = keepsTheRate(model, doors, door -> door.halves(1));
    keepsTheRate(model + ", 1 person", doors, door -> door.groupsOf(1));
    for (int set = 0; set < trained.size(); set++) {
      Door without =
          set == 0 && model.contains("AT&T")
              ? new Door(Mbc.defaults(), DoorSets.people("att").subList(20, 40))
              : untrained().get(set);
      assertThat(trained.get(set).members())
          .as(DoorSets.NAMES.get(set))
          .isGreaterThan(without.halves(1).members() - 5);
    }
  }

  @Test
  void aModelOfLfwNamesMoreOfLfwThanNone() {
    List<List<Face>> people =
        DoorSets.people("lfw").stream().filter(own -> own.size() > 1).toList();
    Outcomes without = new Door(model("none"), people).halves(1);
    Outcomes with = new Door(model("400 of LFW"), people).halves(1);
    System.out.println("| LFW, " + people.size() + " people | " + without + " | " + with + " |");
    assertThat(with.members()).isGreaterThan(without.members());
    assertThat(List.of(without, with))
        .allSatisfy(outcomes -> assertThat(outcomes.strangers()).isLessThanOrEqualTo(2));
  }

  /** The crowd says nothing of how alike one studio's faces are. */
  @ParameterizedTest
  @ValueSource(strings = {"none", "400 of LFW", "one stage", "one stage, 70 of LFW"})
  void aFewOfOneStudioInACrowdLetFewOfItsStrangersIn(String model) {
    Mbc mbc = model(model);
    List<Face> faces =
        Stream.concat(DoorSets.people("lfw").stream(), DoorSets.people("lfw-train").stream())
            .limit(1000)
            .map(own -> own.get(0))
            .toList();
    Gallery crowd = mbc.newGallery();
    Workers.allCores()
        .inOrder(
            "",
            faces.size(),
            i -> mbc.extract(faces.get(i)),
            (template, i) -> crowd.enroll("crowd" + i, template, Fixtures.ANYTHING));
    Door london = new Door(mbc, DoorSets.people("london"));
    List<Outcomes> outcomes =
        Stream.of(1, 3, 10).map(size -> london.groupsOf(size, () -> crowd)).toList();
    print("London among LFW, " + model, outcomes);
    assertThat(outcomes).allSatisfy(each -> assertThat(each.strangers()).isLessThanOrEqualTo(3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"one stage", "one stage, 20 of AT&T", "one stage, 70 of LFW"})
  void oneStageIsCautious(String model) {
    List<Door> doors = doors(model);
    keepsTheRate(model, doors, door -> door.halves(1));
    keepsTheRate(model + ", 1 person", doors, door -> door.groupsOf(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "70 of LFW", "one stage, 70 of LFW"})
  void aSecondCamerasCalibrationKeepsTheFirstSafe(String model) {
    Mbc first = model(model).calibrate(DoorSets.labelled("att", 20, 5));
    Mbc both = first.calibrate(DoorSets.labelled("imm", 20, 5));
    List<Outcomes> outcomes =
        Stream.of("att", "imm")
            .map(set -> new Door(both, DoorSets.people(set).subList(20, 40)))
            .flatMap(door -> Stream.of(door.halves(1), door.groupsOf(1)))
            .toList();
    print("calibrated on AT&T and IMM, " + model, outcomes);
    assertThat(outcomes).allSatisfy(each -> assertThat(each.strangers()).isLessThanOrEqualTo(2));
  }

  @ParameterizedTest
  @EnumSource(names = {"MBC_A", "MBC_P_BFLD", "MONOGENIC_PCA"})
  void theGalleryAloneSetsASoundThreshold(Method method) {
    Mbc mbc = Mbc.builder().method(method).build();
    Door door =
        new Door(
            mbc.needsTraining() ? mbc.train(DoorSets.labelled("att", 20, 5)) : mbc,
            DoorSets.people("att"));
    assertThat(door.firstHalf(5).strangers()).isLessThanOrEqualTo(3);
    assertThat(door.firstHalf(5).members()).isGreaterThan(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"20 of AT&T", "one stage, 20 of AT&T"})
  void enrollingTheTrainingImagesKeepsTheRate(String model) {
    Outcomes outcomes = new Door(model(model), DoorSets.people("att")).firstHalf(5);
    print("the training images enrolled, " + model, List.of(outcomes));
    assertThat(outcomes.strangers()).isLessThanOrEqualTo(2);
    assertThat(outcomes.members()).isGreaterThan(model.startsWith("one stage") ? 15 : 90);
  }

  private static List<Outcomes> keepsTheRate(
      String row, List<Door> doors, Function<Door, Outcomes> test) {
    List<Outcomes> sets = doors.stream().map(test).toList();
    double atOnePercent = sets.stream().mapToDouble(Outcomes::strangers).average().orElseThrow();
    double atATenth =
        sets.stream().mapToDouble(each -> each.strangers(0.001)).average().orElseThrow();
    print(row, sets);
    print(
        row + ", at 0.1%",
        sets.stream()
            .map(
                each ->
                    String.format(
                        Locale.ROOT, "%.0f / %.2f", each.members(0.001), each.strangers(0.001)))
            .toList());
    assertThat(sets)
        .as(row)
        .allSatisfy(each -> assertThat(each.strangers()).isLessThanOrEqualTo(2));
    assertThat(atOnePercent).as(row).isLessThanOrEqualTo(1.2);
    assertThat(atATenth).as(row).isLessThanOrEqualTo(0.2);
    return sets;
  }

  private static void print(String row, List<?> cells) {
    System.out.println(
        cells.stream()
            .map(Object::toString)
            .collect(Collectors.joining(" | ", "| " + row + " | ", " |")));
  }
}
