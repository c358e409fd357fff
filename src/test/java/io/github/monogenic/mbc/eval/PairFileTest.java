package io.github.monogenic.mbc.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairFileTest {
  @TempDir Path folder;

  private List<Pair> read(String text) throws IOException {
    for (String name : List.of("Ann/Ann_0001.jpg", "Ann/Ann_0012.jpg", "Bo/Bo_0001.png")) {
      Path image = folder.resolve(name);
      Files.createDirectories(image.getParent());
      Files.write(image, new byte[1]);
    }
    return Pair.read(
        Files.writeString(folder.resolve("pairs.txt"), text), folder, FaceLocator.cropped());
  }

  @Test
  void foldsAreRunsOfLines() throws IOException {
    List<Pair> pairs = read("\uFEFF2\t1\r\n" + "Ann\t1\t12\r\nAnn 1  Bo 1\r\n\r\n".repeat(2));

    assertThat(pairs)
        .extracting(Pair::fold, Pair::same)
        .containsExactly(tuple(0, true), tuple(0, false), tuple(1, true), tuple(1, false));
    assertThat(pairs.get(0).known()).hasToString(folder.resolve("Ann/Ann_0012.jpg").toString());
    assertThat(pairs.get(1).known()).hasToString(folder.resolve("Bo/Bo_0001.png").toString());
    assertThat(pairs.get(0).probe()).isSameAs(pairs.get(1).probe());
  }

  @ParameterizedTest
  @ValueSource(strings = {"6\n", ""})
  void withoutFoldsPairsAreDealtIntoTen(String header) throws IOException {
    assertThat(read(header + "Ann\t1\t12\n".repeat(6) + "Ann\t1\tBo\t1\n".repeat(6)))
        .extracting(Pair::fold)
        .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "2~Ann 1 12, announces 4 pairs",
    "Ann 1 12~Ann 1, line 2: expected",
    "Ann 1 x, 'x'' is not'",
    "Ann 1 2, Ann_0002.jpg"
  })
  void aBadFileNamesTheCause(String text, String cause) {
    assertThatIOException()
        .isThrownBy(() -> read(text.replace('~', '\n')))
        .withMessageContaining(cause);
  }
}
