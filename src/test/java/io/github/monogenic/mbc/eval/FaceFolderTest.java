package io.github.monogenic.mbc.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.image.GrayImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaceFolderTest {
  @TempDir Path folder;

  private Path write(String name, byte[] content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, content);
  }

  private static byte[] png(GrayImage image) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image.toBufferedImage(), "png", bytes);
    return bytes.toByteArray();
  }

  private DataSet read() throws IOException {
    return DataSet.read(folder, FaceLocator.cropped());
  }

  private String relative(Path file) {
    return folder.relativize(file).toString().replace('\\', '/');
  }

  @Test
  void takesImagesInNaturalOrderAndLeavesStrayFiles() throws IOException {
    byte[] image = png(new SyntheticFaces(1).crop(0, 0));
    for (String name :
        List.of("s10/1.png", "s2/10.PNG", "s2/2.png", "s2/a.happy", "S3/old/x", "loose.png")) {
      write(name, image);
    }
    for (String name :
        List.of(
            "README",
            "s2/.DS_Store",
            "s2/Thumbs.db",
            "s2/._2.png",
            "__MACOSX/s2/2.png",
            "s2/NOTES",
            "nobody/a.txt")) {
      write(name, "some words".getBytes(UTF_8));
    }
    write("s2/text", "P2 1 1 255 0".getBytes(UTF_8));

    DataSet faces = read();

    assertThat(faces)
        .extracting(face -> face.person() + " " + relative(face.path()))
        .containsExactly(
            "s2 s2/2.png",
            "s2 s2/10.PNG",
            "s2 s2/a.happy",
            "s2 s2/text",
            "S3 S3/old/x",
            "s10 s10/1.png");
    assertThat(faces.ignored())
        .extracting(this::relative)
        .containsExactly("loose.png", "nobody/a.txt", "nobody", "s2/NOTES");
  }

  @Test
  void badImagesStayInTheSetAndFailByName() throws IOException {
    write("a/empty.sad", new byte[0]);
    write("a/page.jpg", "<html>".getBytes(UTF_8));
    write("a/zeros", new byte[100]);
    write("b/blank.png", png(GrayImage.of(50, 50, new byte[2500])));

    assertThat(read())
        .hasSize(4)
        .allSatisfy(file -> assertThatThrownBy(file::face).hasMessageContaining(file.toString()));
    assertThatThrownBy(() -> Protocol.enrolling(1, read()).evaluate(new Ruler()))
        .hasMessageContaining("empty.sad");
  }

  @Test
  void aFolderWithoutPeopleSaysWhatItNeeds() throws IOException {
    write("1.png", new byte[1]);

    assertThatIOException().isThrownBy(this::read).withMessageContaining("one for each person");
    assertThat(DataSet.ofPerson("ada", folder, FaceLocator.cropped())).hasSize(1);
  }

  @Test
  void trainingOnAProbeIsSeenUnderAnotherPath() throws IOException {
    write("a/1.png", new byte[1]);
    write("a/2.png", new byte[1]);
    DataSet training = DataSet.ofPerson("x", folder.resolve("a/../a/2.png"), FaceLocator.cropped());

    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Protocol.enrolling(1, read()).trainAndEvaluate(t -> new Ruler(), training))
        .withMessageContaining("2.png");
  }

  @Test
  void aPersonMayBeNamedLikeAStrayFile() throws IOException {
    write("License/1.png", png(new SyntheticFaces(1).crop(0, 0)));

    assertThat(read()).extracting(FaceFile::person).containsExactly("License");
  }
}
