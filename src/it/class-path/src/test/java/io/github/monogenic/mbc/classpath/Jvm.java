package io.github.monogenic.mbc.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Runs a program of this project's in a JVM of its own, with the jars that a user would have. */
final class Jvm {
  /** What Maven gives a project that depends on the library. */
  static final List<Path> JARS =
      Arrays.stream(System.getProperty("runtime.jars").split(File.pathSeparator))
          .map(Path::of)
          .toList();

  static final Path LIBRARY =
      JARS.stream()
          .filter(jar -> jar.getFileName().toString().startsWith("mbc-"))
          .findFirst()
          .orElseThrow();

  private Jvm() {}

  /** All that the program prints, once it has exited with 0. */
  static String run(Class<?> program, Path folder, String... options) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.add("-cp");
    command.add(
        String.join(
            File.pathSeparator,
            Path.of("target/classes").toAbsolutePath().toString(),
            Path.of("target/test-classes").toAbsolutePath().toString(),
            System.getProperty("runtime.jars")));
    command.add(program.getName());
    ProcessBuilder java = new ProcessBuilder(command);
    // The JVM itself announces these.
    java.environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Path output = folder.resolve("output.txt");
    Process process =
        java.directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      // Under the 60 seconds for which an idle cached pool would keep the JVM alive.
      assertThat(process.waitFor(55, TimeUnit.SECONDS)).as("exits by itself").isTrue();
      assertThat(process.exitValue()).as(Files.readString(output)).isZero();
      return Files.readString(output);
    } finally {
      process.destroy();
    }
  }
}
