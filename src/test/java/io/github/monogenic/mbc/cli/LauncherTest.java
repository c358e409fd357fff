package io.github.monogenic.mbc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell script, with stand-ins for Maven and Java that only say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;
  private Path home;

  @BeforeEach
  void checkOut() throws IOException {
    home = Files.createDirectories(folder.resolve("a check out"));
    script(home.resolve("mbc"), Files.readString(Path.of("mbc")));
    Files.createDirectories(home.resolve("src/main"));
    Files.createDirectories(home.resolve("src/build"));
    Files.createFile(home.resolve("pom.xml"));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("a check out/mbc"));
    script(folder.resolve("a jdk/bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    maven("echo noise; echo built >>builds; sleep 0.2; touch target/mbc-1-cli.jar");
  }

  private void maven(String body) throws IOException {
    script(folder.resolve("tools/mvn"), "#!/bin/sh\n" + body + "\n");
  }

  private static void script(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
  }

  private Process start() throws IOException {
    return start("identify");
  }

  private Process start(String command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("./link", command, "two words", "*").directory(folder.toFile());
    builder
        .environment()
        .merge("PATH", folder.resolve("tools").toString(), (old, own) -> own + ":" + old);
    builder.environment().put("JAVA_HOME", folder.resolve("a jdk").toString());
    builder.environment().put("JAVA_OPTS", "-Xmx1g -Da=b");
    return builder.start();
  }

  private static Outcome finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, err);
  }

  @Test
  void severalAtOnceBuildOnceAndPassEveryWordOn() throws Exception {
    for (Process process : List.of(start(), start(), start())) {
      assertThat(finish(process).exited(0).out().lines())
          .contains("--add-modules=jdk.incubator.vector", "-Xmx1g", "-Da=b")
          .endsWith("identify", "two words", "*")
          .doesNotContain("noise");
    }

    assertThat(home.resolve("builds")).hasContent("built");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pom.xml", "src/main", "src/build"})
  void aChangeToAnySourceRebuilds(String source) throws Exception {
    finish(start()).exited(0, "building");
    Files.setLastModifiedTime(home.resolve(source), FileTime.from(Instant.now().plusSeconds(60)));

    finish(start()).exited(0, "building");
  }

  @ParameterizedTest
  @CsvSource({"rename, false", "merge, false", "replace, true", "watch, true"})
  void onlyLongCommandsGetVectors(String command, boolean vectors) throws Exception {
    assertThat(finish(start(command)).exited(0).out().contains("incubator")).isEqualTo(vectors);
  }

  @Test
  void classesAreArchivedWhateverTheComparisonAnswers() throws Exception {
    script(
        folder.resolve("a jdk/bin/java"),
        """
        #!/bin/sh
        case "$*" in
          *ramp.pgm*) exit 3 ;;
          -Xshare:dump*) touch new ;;
          *) echo "$@" ;;
        esac
        """);

    assertThat(finish(start()).exited(0).out()).contains("-XX:SharedArchiveFile=");
  }

  @Test
  void aStaleJarIsRebuiltAndNeverRunIfThatFails() throws Exception {
    finish(start()).exited(0, "building");
    assertThat(finish(start()).err()).isEmpty();

    Files.setLastModifiedTime(home.resolve("target/launcher/mbc.jar"), FileTime.fromMillis(0));
    maven("echo a compile error; exit 1");

    assertThat(finish(start()).exited(1, "a compile error").out()).isEmpty();
  }
}
