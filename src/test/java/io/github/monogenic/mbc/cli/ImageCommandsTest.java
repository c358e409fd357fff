package io.github.monogenic.mbc.cli;

import static io.github.monogenic.mbc.cli.Outcome.ok;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageCommandsTest {
  @TempDir Path folder;
  private Path ada;
  private Path bo;

  @BeforeEach
  void drawTwoPeople() throws IOException {
    ada = Pictures.crop(folder.resolve("ada.png"), 0, 0);
    bo = Pictures.crop(folder.resolve("bo.png"), 1, 0);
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
  void changedSettingsStillGiveAScore() {
    JsonObject json = ok("compare", ada, ada, "--cropped", "--scales", 1, "--json").json();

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

    assertThat(three.getRGB(0, 0, 270, 270, null, 0, 270)).contains(0xFF00C853);
    assertThat(four.getHeight()).isGreaterThan(three.getHeight());
    assertThat(four.getWidth()).isLessThan(three.getWidth());
    Outcome.of("inspect", ada, "--cropped", "--out", ada).exited(2, "the image itself");
    Outcome.of("inspect", ada, "--cropped", "--out", bo).exited(1, "not overwritten");
  }
}
