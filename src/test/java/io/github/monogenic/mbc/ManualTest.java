package io.github.monogenic.mbc;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The README and the docs say what is so. */
class ManualTest {
  private static final Pattern EXAMPLE = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]+)");
  private static final String IMPORTS =
      Stream.concat(
              Stream.of("java.nio.file", "java.util", "java.util.concurrent", "java.util.stream"),
              Stream.of(
                      "",
                      ".audit",
                      ".baselines",
                      ".explain",
                      ".group",
                      ".report",
                      ".video",
                      ".coding",
                      ".core",
                      ".detect",
                      ".eval",
                      ".image",
                      ".match",
                      ".quality",
                      ".work")
                  .map(name -> "io.github.monogenic.mbc" + name))
          .map(name -> "import " + name + ".*;\n")
          .collect(joining());

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  static List<Path> pagesWithExamples() throws IOException {
    return pages().stream().filter(page -> !found(EXAMPLE, page).isEmpty()).toList();
  }

  @ParameterizedTest
  @MethodSource("pagesWithExamples")
  void everyExampleCompilesAndRuns(Path page) throws IOException, InterruptedException {
    String blocks =
        found(EXAMPLE, page).stream().map(code -> "{\n" + code + "}\n").collect(joining());
    Files.writeString(
        folder.resolve("Page.java"),
        IMPORTS
            + "class Page { public static void main(String[] args) throws Exception {\n"
            + blocks
            + "}}");
    SyntheticFaces world = new SyntheticFaces(1);
    for (var photo : Map.of("ada", 0, "bo", 1, "door", 0).entrySet()) {
      ImageIO.write(
          world.photo(photo.getValue(), 0).toBufferedImage(),
          "jpg",
          folder.resolve(photo.getKey() + ".jpg").toFile());
    }
    Path output = folder.resolve("output.txt");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "Page.java")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    assertThat(java.waitFor()).as(Files.readString(output)).isZero();
    if (page.endsWith("README.md")) {
      assertThat(output).content().isEqualToIgnoringNewLines("ada");
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFile(Path page) {
    assertThat(found(LINK, page))
        .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
  }

  @Test
  void everySettingIsDescribed() throws IOException {
    assertThat(Files.readString(Path.of("docs/method.md")))
        .contains(Stream.of(Setting.values()).map(setting -> "`" + setting.key() + "`").toList());
  }

  private static List<String> found(Pattern pattern, Path page) {
    try {
      return pattern
          .matcher(Files.readString(page))
          .results()
          .map(match -> match.group(1))
          .toList();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
