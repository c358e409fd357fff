package io.github.monogenic.mbc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line as whole processes. */
class ProcessesTest {
  @TempDir Path folder;

  @Test
  void enrolmentsAtOnceLoseNobody() throws Exception {
    Path image = Pictures.crop(folder.resolve("face.png"), 0, 0);
    Path gallery = folder.resolve("people.mbc");
    List<String> names = List.of("a", "b", "c", "d");
    List<Process> processes = new ArrayList<>();
    for (String name : names) {
      processes.add(
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  Main.class.getName(),
                  "enroll",
                  gallery.toString(),
                  "--person",
                  name,
                  image.toString(),
                  "--cropped",
                  "--even-if-duplicate")
              .redirectErrorStream(true)
              .start());
    }

    for (Process process : processes) {
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(output).isZero();
    }
    assertThat(Outcome.ok("list", gallery, "--json").each("person"))
        .containsExactlyInAnyOrderElementsOf(names);
  }
}
