package io.github.monogenic.mbc.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaceListTest {
  private static final String EYES = "path,person,left_x,left_y,right_x,right_y\n";

  @TempDir Path folder;

  private DataSet read(byte[] list) throws IOException {
    return DataSet.read(Files.write(folder.resolve("list.csv"), list), FaceLocator.cropped());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        EYES + "a/1.png,Zoë,30.5,40,70,41\n",
        "\"path\";\"person\";\"lx\";\"ly\";\"rx\";\"ry\"\n\"a/1.png\";\"Zoë\";\"30.5\";40;70;41",
        "\uFEFFpath,person,left_x,left_y,right_x,right_y\r\na\\1.png,Zoë,30.5,40,70,41\r\n",
        "Our faces; 2026\n\nPath;Person;Left X;Left Y;Right X;Right Y\n;;;;;\na/1.png;Zoë;30,5;40;70;41",
        "ry\trx\tly\tlx\tnote\tPERSON\tPATH\n41\t70\t40\t3.05e1\thi, you\t Zoe\u0308 \ta/1.png\n  \n",
        "path, person, leftEyeX, leftEyeY, rightEyeX, rightEyeY,\na/1.png, \"Zoë\", 70, 41, \"30,5\", 40,\n"
      })
  void everyFormGivesTheCleanResult(String list) throws IOException {
    assertThat(read(list.getBytes(UTF_8)))
        .extracting(FaceFile::person, FaceFile::path, face -> face.eyes().orElseThrow())
        .containsExactly(
            tuple(
                "Zoë",
                folder.resolve("a/1.png"),
                new Eyes(new Point(30.5, 40), new Point(70, 41))));
  }

  @Test
  void namesStayTextAndEyesAreOptionalByRow() throws IOException {
    assertThat(read((EYES + "1.png,=1+1\n2.png,\"a \"\"b\"\"\nc\",,,,").getBytes(UTF_8)))
        .extracting(FaceFile::person, FaceFile::eyes)
        .containsExactly(tuple("=1+1", Optional.empty()), tuple("a \"b\"\nc", Optional.empty()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | no header",
        "file,name~1.png,a | no header",
        "path,person | no rows",
        "path,person~1.png,\"Ada~2.png,Bo~ | quote",
        "path,person~1.png, | line 2: the person is empty",
        "path,person~1.png,Lovelace, Ada | line 2: more cells",
        "path,person,path~1.png,a,2.png | two columns",
        "path,person,left_x,left_y~1.png,a,1,2 | four columns",
        "path,person,eye1x,eye1y,eye2x,eye2y~1.png,a,1,2,3,4 | four columns",
        "path,person,lx,ly,rx,ry~1.png,a,NaN,2,3,4 | not a number",
        "path,person,lx,ly,rx,ry~1.png,a,1,2,3 | not a number",
        "path;person;lx;ly;rx;ry~1.png;a;1,234;2;3;4 | write 1234 or 1.234",
        "path,person~1.png,Zoë | save the list as CSV UTF-8"
      })
  void anUnclearListNamesTheCause(String list, String cause) {
    byte[] bytes = list.replace('~', '\n').getBytes(java.nio.charset.StandardCharsets.ISO_8859_1);

    assertThatIOException()
        .isThrownBy(() -> read(bytes))
        .withMessageContainingAll("list.csv", cause);
  }
}
