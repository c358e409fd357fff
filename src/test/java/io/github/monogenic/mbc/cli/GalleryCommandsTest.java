package io.github.monogenic.mbc.cli;

import static io.github.monogenic.mbc.cli.Outcome.ok;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GalleryCommandsTest {
  @TempDir Path folder;
  private Path faces;
  private Path gallery;
  private Path first;

  @BeforeEach
  void drawPeople() throws IOException {
    faces = Pictures.people(folder.resolve("faces"), 0, 6, 3);
    gallery = folder.resolve("people.mbc");
    first = faces.resolve("p0/0.png");
  }

  @Test
  void enrolsListsIdentifiesAndRemoves() throws IOException {
    Path stranger = Pictures.crop(folder.resolve("stranger.png"), 30, 0);
    ok("enroll", gallery, faces, "--cropped");

    assertThat(ok("list", gallery, "--json").each("faces")).hasSize(6).containsOnly("3");
    Outcome found = ok("identify", gallery, first, stranger, "--cropped", "--json", "--top", 2);
    assertThat(found.each("person")).containsExactly("p0", "null");
    assertThat(found.each("score")).doesNotContain("null");
    assertThat(found.lines().get(1).getAsJsonArray("closest")).hasSize(2);

    ok("remove", gallery, "p0");
    assertThat(ok("identify", gallery, first, "--cropped").out()).contains("(unknown)");
    Outcome.of("remove", gallery, "p0").exited(1, "nobody named 'p0'");
  }

  @Test
  void oneBadImageGetsItsOwnError() throws IOException {
    Path bad = Files.writeString(faces.resolve("p0/1.png"), "cut");

    Outcome.of("enroll", gallery, faces, "--cropped").exited(1, bad.toString());
    Outcome batch =
        Outcome.of("identify", gallery, faces.resolve("p0"), "--cropped", "--json").exited(1);

    assertThat(batch.each("person")).containsExactly("p0", "null", "p0");
    assertThat(batch.each("error").get(1)).contains(bad.toString());
  }

  @Test
  void aFailedCommandCreatesNoGallery() {
    Outcome.of("enroll", gallery, "--person", "ada", folder.resolve("none.png"))
        .exited(1, "none.png");
    Outcome.of("enroll", gallery, first).exited(1, "--person NAME");
    Outcome.of("remove", gallery, "ada").exited(1, "no such file");
    Outcome.of("calibrate", faces, "--gallery", gallery, "--cropped").exited(1, "no such file");

    assertThat(gallery).doesNotExist();
  }

  @Test
  void photosAreSearchedAndEachFaceAnswered() throws IOException {
    GrayImage ada = Pictures.WORLD.photo(0, 0);
    Path one = Pictures.write(folder.resolve("one.png"), ada);
    Path two =
        Pictures.write(
            folder.resolve("two.png"),
            Pictures.together(ada, Pictures.WORLD.photo(Pictures.unlikeTheFirst(), 0)));
    Path none = Pictures.write(folder.resolve("none.png"), Pictures.gradient());

    Outcome.of("enroll", gallery, "--person", "ada", one, two).exited(1, "two.png", "ambiguous");
    Outcome found =
        Outcome.of("identify", gallery, two, none, "--json").exited(1, "no face", "--cropped");

    assertThat(found.each("person")).containsExactlyInAnyOrder("ada", "null", "null");
    assertThat(found.lines().subList(0, 2))
        .extracting(line -> line.getAsJsonObject("box").get("x").getAsInt() / ada.width())
        .containsExactlyInAnyOrder(0, 1);
  }

  @Test
  void eyeColumnsPlaceTheFace() throws IOException {
    Path photo = Pictures.write(folder.resolve("photo.png"), Pictures.WORLD.photo(0, 0));
    Eyes eyes = Pictures.WORLD.eyes(0, 0);
    Path list =
        Files.writeString(
            folder.resolve("list.csv"),
            "path,person,left_x,left_y,right_x,right_y\nphoto.png,ada,%s,%s,%s,%s"
                .formatted(eyes.left().x(), eyes.left().y(), eyes.right().x(), eyes.right().y()));

    ok("enroll", gallery, list);

    assertThat(ok("identify", gallery, photo, list, "--json").each("person"))
        .containsExactly("ada", "ada");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "@ada", "a \"b\", c", "two\nlines", "\033[31mred", "李 Zoë 100%s"})
  void namesStayText(String name) {
    ok("enroll", gallery, "--person", name, first, "--cropped");

    assertThat(ok("identify", gallery, first, "--cropped", "--json").each("person"))
        .containsExactly(name);
    assertThat(ok("list", gallery).out()).hasLineCount(1).doesNotContain("\033");
    ok("remove", gallery, name);
  }

  @Test
  void aGalleryKeepsItsModelAndSettings() throws IOException {
    Path model = folder.resolve("model.mbc");
    Path other = folder.resolve("other.mbc");
    ok("train", faces, "--out", model, "--cropped", "--scales", 2, "--second-stage", false);
    ok(
        "train",
        Pictures.people(folder.resolve("more"), 1, 6, 3),
        "--out",
        other,
        "--cropped",
        "--scales",
        2);

    ok("enroll", gallery, faces, "--cropped", "--model", model);
    ok(
        "enroll",
        gallery,
        "--person",
        "p0",
        first,
        "--cropped",
        "--model",
        model,
        "--scales",
        2,
        "--method",
        "mbc-f");
    byte[] before = Files.readAllBytes(gallery);
    Outcome.of("enroll", gallery, faces, "--cropped", "--model", other).exited(2, "another model");
    Outcome.of("enroll", gallery, faces, "--cropped", "--scales", 3).exited(2, "fixes scales at 2");
    Outcome.of("identify", gallery, first, "--cropped", "--preset", "paper").exited(2, "fixes");
    Outcome.of("compare", first, first, "--cropped", "--model", model, "--method", "mbc")
        .exited(2, "mbc-f");
    Outcome.of("train", faces, "--out", gallery, "--cropped").exited(1, "not overwritten");
    Outcome.of("enroll", model, faces, "--cropped").exited(1, "model.mbc");

    assertThat(gallery).hasBinaryContent(before);
    Outcome.of("identify", gallery, first, "--cropped").exited(1, "no threshold", "calibrate");
    ok(
        "calibrate",
        Pictures.people(folder.resolve("camera"), 10, 20, 3),
        "--gallery",
        gallery,
        "--cropped");
    assertThat(ok("identify", gallery, first, "--cropped", "--json").each("person"))
        .containsExactly("p0");
  }

  @Test
  void calibrationIsStored() throws IOException {
    Path model = folder.resolve("model.mbc");
    Path camera = Pictures.people(folder.resolve("camera"), 10, 20, 3);
    ok("enroll", gallery, "--person", "p0", first, "--cropped");
    List<String> usual = ok("identify", gallery, first, "--cropped", "--json").each("threshold");

    ok("calibrate", camera, "--gallery", gallery, "--cropped");
    ok("calibrate", camera, "--out", model, "--cropped");

    assertThat(ok("identify", gallery, first, "--cropped", "--json").each("threshold"))
        .isNotEqualTo(usual);
    assertThat(
            ok("compare", first, first, "--cropped", "--json", "--model", model).each("threshold"))
        .isNotEqualTo(ok("compare", first, first, "--cropped", "--json").each("threshold"));
  }

  @Test
  void eachCalibrationAddsACameraUntilTheyAreReset() throws IOException {
    Path model = folder.resolve("model.mbc");
    Path hall = Pictures.people(folder.resolve("hall"), 10, 16, 3);
    Path yard = Pictures.people(folder.resolve("yard"), 11, 16, 3);
    ok("enroll", gallery, "--person", "p0", first, "--cropped");
    List<String> usual = ok("identify", gallery, first, "--cropped", "--json").each("threshold");

    assertThat(ok("calibrate", hall, "--gallery", gallery, "--cropped").out())
        .contains("1 calibration in force");
    ok("calibrate", yard, "--out", model, "--cropped");
    assertThat(
            ok("enroll", gallery, "--person", "p0", first, "--cropped", "--model", model, "--json")
                .each("calibrations"))
        .containsExactly("2");
    assertThat(
            ok("calibrate", hall, "--gallery", gallery, "--cropped", "--reset", "--json")
                .each("calibrations"))
        .containsExactly("1");
    ok("calibrate", "--gallery", gallery, "--reset");
    assertThat(ok("identify", gallery, first, "--cropped", "--json").each("threshold"))
        .isEqualTo(usual);
  }

  @ParameterizedTest
  @ValueSource(strings = {"train", "calibrate"})
  void learningPassesOverEachTinyFace(String command) throws IOException {
    Path camera = Pictures.people(folder.resolve("camera"), 10, 16, 3);
    for (String name : List.of("p10/tiny.png", "p12/wee.png")) {
      Pictures.write(camera.resolve(name), Pictures.WORLD.crop(10, 0).resize(16, 16));
    }
    Path model = folder.resolve("model.mbc");

    Outcome outcome =
        Outcome.of(command, camera, "--out", model, "--cropped", "--scales", 1, "--json")
            .exited(1, "tiny.png: too small", "wee.png: too small");
    assertThat(outcome.each("faces")).containsExactly("null", "null", "48");
    assertThat(outcome.err()).doesNotContain("--cropped");
    assertThat(model).exists();
  }

  @Test
  void aRateTooFineIsOneErrorNotOneForEachImage() {
    ok("enroll", gallery, faces, "--cropped");

    Outcome refused =
        Outcome.of("identify", gallery, faces, "--cropped", "--false-accept-rate", "1e-12");

    assertThat(refused.exited(1).err()).hasLineCount(1);
  }

  @Test
  void aListOfProbesNeedsNoNames() throws IOException {
    Path list = Files.writeString(folder.resolve("probes.csv"), "path\nfaces/p1/0.png\n");
    ok("enroll", gallery, faces, "--cropped");

    assertThat(ok("identify", gallery, list, "--cropped", "--json").each("person"))
        .containsExactly("p1");
    Outcome.of("enroll", gallery, list, "--cropped").exited(1, "'person'");
  }

  @Test
  void aBlankNameOrATinyFaceCostsOnlyItsOwnImage() throws IOException {
    Pictures.crop(faces.resolve(" /0.png"), 7, 0);
    Pictures.write(faces.resolve("p1/tiny.png"), Pictures.WORLD.crop(1, 0).resize(16, 16));

    Outcome.of("enroll", gallery, faces, "--cropped").exited(1, "must not be blank", "tiny.png");

    assertThat(ok("list", gallery, "--json").each("faces")).hasSize(6).containsOnly("3");
  }

  @Test
  void aNameIsRemovedAsItWasListed() {
    ok("enroll", gallery, "--person", "a\tb", first, "--cropped");
    assertThat(ok("list", gallery).out()).contains("a\\u0009b");

    ok("remove", gallery, "a\\u0009b");

    assertThat(ok("list", gallery, "--json").lines()).isEmpty();
  }

  @Test
  void withNoThresholdTheClosestAreListedAndNobodyIsNamed() {
    ok("enroll", gallery, faces, "--cropped", "--scales", 2, "--second-stage", false);

    Outcome found = ok("identify", gallery, first, "--cropped", "--top", 2, "--json");

    assertThat(found.each("person")).containsExactly("null");
    assertThat(found.each("answer")).containsExactly("undecided");
    assertThat(found.each("chance")).containsExactly("null");
    assertThat(found.json().getAsJsonArray("closest").get(0).toString()).contains("\"p0\"");
  }

  @Test
  void tooFewPeopleAreRefusedBeforeAnyImageIsRead() throws IOException {
    Path list = Files.writeString(folder.resolve("few.csv"), "path,person\nx.png,a\ny.png,a\n");
    Path out = folder.resolve("model.mbc");

    for (String command : List.of("train", "calibrate")) {
      assertThat(Outcome.of(command, list, "--out", out).exited(1, "people").err())
          .doesNotContain("x.png");
    }
  }
}
