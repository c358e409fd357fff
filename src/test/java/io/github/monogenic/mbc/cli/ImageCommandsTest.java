package io.github.monogenic.mbc.cli;

import static io.github.monogenic.mbc.cli.Outcome.ok;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.quality.Defect;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageCommandsTest {
  private static final int BO = Pictures.unlikeTheFirst();

  @TempDir Path folder;
  private Path ada;
  private Path bo;

  @BeforeEach
  void drawTwoPeople() throws IOException {
    ada = Pictures.crop(folder.resolve("ada.png"), 0, 0);
    bo = Pictures.crop(folder.resolve("bo.png"), BO, 0);
  }

  @Test
  void comparesTwoImages() {
    assertThat(ok("compare", ada, ada, "--cropped", "--json").each("match"))
        .containsExactly("true");
    assertThat(ok("compare", ada, bo, "--cropped", "--false-accept-rate", "1%").out())
        .startsWith("no match");
    Outcome.of("compare", ada, folder.resolve("none.png"), "--cropped").exited(1, "none.png");
    Outcome.of("compare", ada, bo, "--crop", "50,50,100,100")
        .exited(1, "ada.png", "bo.png", "outside");
  }

  @Test
  void theChanceIsOnTheAnswersSideOfTheRate() throws IOException {
    Path later = Pictures.crop(folder.resolve("later.png"), 0, 1);

    JsonObject same = ok("compare", ada, later, "--cropped", "--json").json();
    JsonObject other = ok("compare", ada, bo, "--cropped", "--json").json();
    assertThat(same.get("answer").getAsString()).isEqualTo("match");
    assertThat(same.get("chance").getAsDouble()).isLessThan(0.01);
    assertThat(other.get("answer").getAsString()).isEqualTo("no-match");
    assertThat(other.get("chance").getAsDouble()).isGreaterThan(0.01);
    assertThat(Messages.chance(0.000412)).endsWith("about 1 time in 2,400");
  }

  @Test
  void twoSpoiltPicturesAreToBeTriedAgain() throws IOException {
    Path blurred = Pictures.blurred(folder.resolve("blurred.png"), 0, 0);

    assertThat(ok("compare", blurred, blurred, "--cropped").out())
        .startsWith("try again")
        .contains(Defect.BLURRED.advice(), "blurred.png: quality");
    JsonObject json = ok("compare", blurred, blurred, "--cropped", "--json").json();
    assertThat(json.get("answer").getAsString()).isEqualTo("try-again");
    assertThat(json.get("match").getAsBoolean()).isFalse();
    assertThat(json.get("defects").toString()).contains("blurred", Defect.BLURRED.advice());
  }

  @Test
  void anExplanationIsBluerForAMatchAndReplacesNoPhoto() throws IOException {
    Path later = Pictures.crop(folder.resolve("later.png"), 0, 1);
    Path out = folder.resolve("why.png");

    ok("compare", ada, bo, "--cropped", "--explain", out);
    long strangers = blueness(out);
    ok("compare", ada, later, "--cropped", "--explain", out);
    assertThat(blueness(out)).isPositive().isGreaterThan(2 * strangers);
    Outcome.of("compare", ada, bo, "--cropped", "--explain", bo).exited(2, "the image itself");
    Outcome.of("compare", ada, bo, "--cropped", "--explain", later).exited(1, "not overwritten");
  }

  private static long blueness(Path file) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile());
    int width = image.getWidth();
    return IntStream.of(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
        .mapToLong(rgb -> (rgb & 0xFF) - ((rgb >> 16) & 0xFF))
        .sum();
  }

  @Test
  void inspectGivesTheQuality() throws IOException {
    Path blurred = Pictures.blurred(folder.resolve("blurred.png"), 0, 0);
    Path out = folder.resolve("out.png");

    assertThat(ok("inspect", ada, "--cropped", "--out", out).out()).contains(", fit");
    JsonObject quality =
        ok("inspect", blurred, "--cropped", "--out", out, "--json")
            .json()
            .getAsJsonObject("quality");
    assertThat(quality.get("fit").getAsBoolean()).isFalse();
    assertThat(quality.get("score").getAsInt()).isLessThan(50);
    assertThat(quality.get("defects").toString()).contains(Defect.BLURRED.advice());
  }

  @Test
  void changedSettingsStillGiveAScore() {
    JsonObject json =
        ok("compare", ada, ada, "--cropped", "--scales", 1, "--second-stage", false, "--json")
            .json();
    assertThat(json.get("answer").getAsString()).isEqualTo("undecided");
    assertThat(List.of("match", "threshold", "chance")).allMatch(key -> json.get(key).isJsonNull());

    assertThat(json.get("score").getAsDouble()).isCloseTo(1, within(1e-6));
  }

  @Test
  void aFailedImageKeepsItsRowInNpy() throws IOException {
    Path list =
        Files.writeString(folder.resolve("list.csv"), "path,person\nnone.png,x\nada.png,ada\n");
    Path out = folder.resolve("features.npy");
    float[] expected = Mbc.defaults().extract(Face.ofCrop(GrayImage.read(ada))).toVector();

    Outcome.of("extract", list, "--out", out, "--cropped").exited(1, "none.png");

    byte[] bytes = Files.readAllBytes(out);
    assertThat(new String(bytes, 0, 128, ISO_8859_1))
        .startsWith("\u0093NUMPY\1\0v\0{'descr': '<f4'")
        .contains("'shape': (2, " + expected.length + ")")
        .endsWith("\n");
    var values =
        ByteBuffer.wrap(bytes).position(128).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    assertThat(values.get(0)).isNaN();
    assertThat(values.position(expected.length)).isEqualTo(java.nio.FloatBuffer.wrap(expected));
  }

  @Test
  void aFormulaStaysTextInCsvAndTheListSurvives() throws IOException {
    Path list = Files.writeString(folder.resolve("list.csv"), "path,person\nada.png,=1+1\n");
    Path out = folder.resolve("features.csv");

    ok("extract", list, "--out", out, "--cropped", "--scales", 1);
    Outcome.of("extract", list, "--out", list, "--cropped").exited(1, "not overwritten");

    List<String> lines = Files.readAllLines(out);
    assertThat(lines.get(1)).startsWith(ada + ",'=1+1,");
    assertThat(lines.get(1).split(",", -1)).hasSameSizeAs(lines.get(0).split(",", -1));
    assertThat(Cells.path("=cmd/1.png")).isEqualTo("./=cmd/1.png");
  }

  @Test
  void inspectDrawsARowForEachScaleAndMarksTheFace() throws IOException {
    Path photo = Pictures.write(folder.resolve("photo.png"), Pictures.WORLD.photo(0, 0));
    Path out = folder.resolve("out.png");

    ok("inspect", photo, "--out", out);
    BufferedImage three = ImageIO.read(out.toFile());
    ok("inspect", ada, "--cropped", "--out", out, "--scales", 4, "--method", "mbc-p");
    BufferedImage four = ImageIO.read(out.toFile());

    assertThat(three.getRGB(0, 0, 270, 300, null, 0, 270)).contains(0xFF00C853);
    assertThat(four.getHeight()).isGreaterThan(three.getHeight());
    assertThat(four.getWidth()).isLessThan(three.getWidth());
    Outcome.of("inspect", ada, "--cropped", "--out", ada).exited(2, "the image itself");
    Outcome.of("inspect", ada, "--cropped", "--out", bo).exited(1, "not overwritten");
  }
}
