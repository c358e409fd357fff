package io.github.monogenic.mbc.cli;

import static io.github.monogenic.mbc.cli.Outcome.ok;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.quality.Defect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a gallery takes, and how it is kept in order. */
class UpkeepCommandsTest {
  @TempDir Path folder;
  private Path faces;
  private Path gallery;
  private Path first;

  @BeforeEach
  void enrolThreePeople() throws IOException {
    faces = Pictures.people(folder.resolve("faces"), 0, 3, 2);
    gallery = folder.resolve("people.mbc");
    first = faces.resolve("p0/0.png");
    ok("enroll", gallery, faces, "--cropped");
  }

  @Test
  void aMatchNamesItsTemplateWhichCanBeListedAndRemoved() throws IOException {
    Path image = faces.resolve("p1/1.png");
    JsonObject found = ok("identify", gallery, image, "--cropped", "--json").json();
    JsonObject template = found.getAsJsonArray("matching").get(0).getAsJsonObject();

    assertThat(found.get("answer").getAsString()).isEqualTo("match");
    assertThat(found.getAsJsonObject("quality").get("fit").getAsBoolean()).isTrue();
    assertThat(template.get("id").getAsInt()).isEqualTo(4);
    assertThat(template.get("label").getAsString()).isEqualTo(image.toString());
    assertThat(ok("identify", gallery, image, "--cropped").out())
        .contains("template 4 (" + image + ")", "strangers score as high");
    assertThat(ok("list", gallery, "--templates").out())
        .contains("template 4 (" + image + "): quality");

    ok("remove", gallery, "--template", 4);
    assertThat(ids("p1")).containsExactly(3L);
    Outcome.of("remove", gallery, "--template", 4).exited(1, "no template 4");
  }

  @Test
  void theSamePicturesAgainChangeNothing() throws IOException {
    byte[] before = Files.readAllBytes(gallery);

    Outcome again = Outcome.of("enroll", gallery, faces, "--cropped", "--json");
    assertThat(again.exited(0, "enrolled already: " + first).each("enrolled")).containsExactly("0");
    assertThat(again.each("already_enrolled")).containsExactly("6");
    assertThat(gallery).hasBinaryContent(before);
  }

  @Test
  void eachRefusalHasItsReasonAndTheBatchGoesOn() throws IOException {
    Path more = Pictures.people(folder.resolve("more"), 5, 1, 1);
    Pictures.blurred(more.resolve("hazy/0.png"), 4, 0);
    Files.copy(first, Files.createDirectory(more.resolve("alias")).resolve("0.png"));

    Outcome batch =
        Outcome.of("enroll", gallery, more, "--cropped", "--json")
            .exited(
                1, Defect.BLURRED.advice(), "as 'p0'", "--even-if-unfit", "--even-if-duplicate");
    assertThat(batch.each("enrolled_as")).containsExactly("p0", "null", "null");
    assertThat(batch.lines().get(1).getAsJsonObject("quality").get("fit").getAsBoolean()).isFalse();
    assertThat(Gallery.load(gallery).people()).containsOnlyKeys("p0", "p1", "p2", "p5");

    Outcome.of("enroll", gallery, more, "--cropped", "--even-if-unfit").exited(1, "as 'p0'");
    assertThat(Gallery.load(gallery).people()).containsKey("hazy").doesNotContainKey("alias");
    ok("enroll", gallery, more, "--cropped", "--even-if-duplicate");
    assertThat(Gallery.load(gallery).people()).containsKey("alias");
  }

  @Test
  void oneFaceUnderTwoNamesIsAmbiguousAndAuditedUntilTheyAreMerged() throws IOException {
    assertThat(ok("audit", gallery).out()).doesNotContain("duplicate");
    ok("enroll", gallery, "--person", "a\tb", first, "--cropped", "--even-if-duplicate");

    JsonObject found = ok("identify", gallery, first, "--cropped", "--json").json();
    assertThat(found.get("answer").getAsString()).isEqualTo("ambiguous");
    assertThat(found.get("person").isJsonNull()).isTrue();
    assertThat(found.getAsJsonArray("matching")).hasSize(2);
    assertThat(ok("identify", gallery, first, "--cropped").out())
        .contains("(one of 'a\\u0009b', 'p0')");
    assertThat(ok("audit", gallery, "--json").each("finding")).containsOnlyOnce("duplicate");

    ok("merge", gallery, "a\\u0009b", "p0");
    assertThat(ok("identify", gallery, first, "--cropped", "--json").each("person"))
        .containsExactly("p0");
  }

  @Test
  void aSpoiltStrangerIsAskedToTryAgain() throws IOException {
    Path blurred = Pictures.blurred(folder.resolve("blurred.png"), 30, 0);

    assertThat(ok("identify", gallery, blurred, "--cropped").out())
        .contains("(try again)", Defect.BLURRED.advice());
    assertThat(ok("identify", gallery, blurred, "--cropped", "--json").each("answer"))
        .containsExactly("try-again");
  }

  @Test
  void renamingKeepsTheTemplatesAndTakesNobodyElsesName() throws IOException {
    ok("rename", gallery, "p0", "a\tb");
    ok("rename", gallery, "a\\u0009b", "Zoë");

    assertThat(ids("Zoë")).containsExactly(1L, 2L);
    Outcome.of("rename", gallery, "Zoë", "p1").exited(1, "merge");
    Outcome.of("rename", gallery, "p0", "bo").exited(1, "nobody named 'p0'");
    Outcome.of("merge", gallery, "p1", "p0").exited(1, "nobody named 'p0'");
    assertThat(Gallery.load(gallery).people()).containsOnlyKeys("Zoë", "p1", "p2");
  }

  @Test
  void replacingIsAllOrNothing() throws IOException {
    Path fresh = Pictures.crop(folder.resolve("fresh.png"), 0, 2);
    Path blurred = Pictures.blurred(folder.resolve("blurred.png"), 0, 3);
    byte[] before = Files.readAllBytes(gallery);

    for (Path bad : List.of(blurred, folder.resolve("none.png"), faces.resolve("p1/0.png"))) {
      Outcome.of("replace", gallery, "p0", fresh, bad, "--cropped")
          .exited(1, bad.toString(), "nothing was replaced");
    }
    Outcome.of("replace", gallery, "ada", fresh, "--cropped").exited(1, "nobody named 'ada'");
    assertThat(gallery).hasBinaryContent(before);

    ok("replace", gallery, "p0", first, fresh, "--cropped");
    assertThat(ids("p0")).containsExactly(1L, 7L);
  }

  private List<Long> ids(String person) throws IOException {
    return Gallery.load(gallery).entries(person).stream().map(GalleryEntry::id).toList();
  }
}
