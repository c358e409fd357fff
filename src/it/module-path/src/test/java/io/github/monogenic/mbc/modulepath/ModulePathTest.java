package io.github.monogenic.mbc.modulepath;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModulePathTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void recognisesWithEveryJarOnTheModulePath(boolean vectors, @TempDir Path folder)
      throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    if (vectors) {
      command.add("--add-modules=jdk.incubator.vector");
    }
    command.add("-Xlog:class+load:file=classes.txt");
    command.add(
        "--module-path="
            + Path.of("target/classes").toAbsolutePath()
            + File.pathSeparator
            + System.getProperty("runtime.jars"));
    command.add("--module=io.github.monogenic.mbc.modulepath/" + Main.class.getName());
    command.add(Path.of("src/test/resources/faces.csv").toAbsolutePath().toString());
    Path output = folder.resolve("output.txt");
    Process java =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(java.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      java.destroy();
    }

    assertThat(Files.readAllLines(output))
        .endsWith(
            "io.github.monogenic.mbc",
            "1.pgm: person 1",
            "2.jpg: person 2",
            "3.webp: person 3",
            "photo: person 4");
    assertThat(folder.resolve("report.html")).content().contains("LBP", "data:image/png");
    assertThat(
            Files.readString(folder.resolve("classes.txt"))
                .contains("jdk.incubator.vector.FloatVector "))
        .as("uses vector instructions")
        .isEqualTo(vectors);
  }
}
