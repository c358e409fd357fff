package io.github.monogenic.mbc.cli;

import static io.github.monogenic.mbc.cli.Outcome.ok;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupCommandTest {
  @TempDir Path folder;

  @Test
  void groupsEveryFaceOfEachPhotoAndItsListEnrolsTheSameFaces() throws IOException {
    Path photos = folder.resolve("photos");
    GrayImage both = Pictures.together(Pictures.WORLD.photo(0, 0), Pictures.WORLD.photo(1, 0));
    Path pair = Pictures.write(photos.resolve("a, \"pair\".png"), both);
    Pictures.write(photos.resolve("trip/=one.png"), Pictures.WORLD.photo(0, 1));
    Pictures.write(photos.resolve("view.png"), Pictures.gradient());
    Path list = Files.createDirectory(folder.resolve("lists")).resolve("groups.csv");

    Outcome grouped = Outcome.of("group", photos, "--list", list, "--json").exited(0, "view.png");
    assertThat(grouped.each("group")).containsExactly("1", "1", "2");
    assertThat(grouped.each("image").get(2)).isEqualTo(pair.toString());
    assertThat(grouped.lines().get(2).getAsJsonObject("box").get("x").getAsInt())
        .isGreaterThan(both.width() / 2);

    Path file = folder.resolve("people.mbc");
    ok("enroll", file, list, "--even-if-unfit");
    Gallery gallery = Gallery.load(file);
    List<Template> detected =
        FaceDetector.standard().find(GrayImage.read(pair)).stream()
            .map(gallery.mbc()::extract)
            .toList();
    assertThat(gallery.people()).containsEntry("group 1", 2).containsEntry("group 2", 1);
    assertThat(detected)
        .containsExactlyInAnyOrder(
            gallery.templates("group 1").get(0), gallery.templates("group 2").get(0));
  }

  @Test
  void thePageHoldsEachFaceAndNamesStayText() throws IOException {
    Path faces = Pictures.people(folder.resolve("faces"), 0, 2, 2);
    Pictures.crop(faces.resolve("<script>\" onload=\"x.png"), 2, 0);
    Path page = folder.resolve("groups.html");

    ok("group", faces, "--cropped", "--report", page);
    String html = Files.readString(page);
    assertThat(html.split("<figure", -1)).hasSize(6);
    assertThat(html).contains("group 3", "&lt;script&gt;").doesNotContain("<script", "\" onload");
    ok("group", faces, "--cropped", "--report", page);
  }

  @Test
  void noFileOfTheUsersIsReplaced() throws IOException {
    Path faces = Pictures.people(folder.resolve("faces"), 0, 1, 2);
    Path list = folder.resolve("groups.csv");
    Path page = Files.writeString(folder.resolve("index.html"), "<p>mine");
    ok("group", faces, "--cropped", "--list", list);
    String named = Files.readString(list).replace("group 1", "ada");
    Files.writeString(list, named);

    Outcome.of("group", faces, "--cropped", "--list", list).exited(1, "not overwritten");
    Outcome.of("group", faces, "--cropped", "--report", page).exited(1, "not overwritten");
    assertThat(list).hasContent(named);
    assertThat(page).hasContent("<p>mine");
  }

  @Test
  void aDamagedImageGetsItsOwnErrorAndNoFacesAtAllIsOne() throws IOException {
    Path faces = Pictures.people(folder.resolve("faces"), 0, 1, 2);
    Files.writeString(faces.resolve("cut.png"), "cut");
    Path view = Pictures.write(folder.resolve("view.png"), Pictures.gradient());

    assertThat(Outcome.of("group", faces, "--cropped", "--json").exited(1, "cut.png").each("group"))
        .containsExactly("null", "1", "1");
    Outcome.of("group", view).exited(1, "no faces to group", "--cropped");
  }
}
