package io.github.monogenic.mbc.classpath;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostTest {
  @Test
  void recognisesSilentlyChangesNoSettingAndExits(@TempDir Path folder) throws Exception {
    String classPath =
        String.join(
            File.pathSeparator,
            Path.of("target/classes").toAbsolutePath().toString(),
            Path.of("target/test-classes").toAbsolutePath().toString(),
            System.getProperty("runtime.jars"));
    Path output = folder.resolve("output.txt");
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            // Four cores, so that a change to one FFT thread shows on any machine.
            "-XX:ActiveProcessorCount=4",
            "-cp",
            classPath,
            Host.class.getName());
    // The JVM itself announces these.
    java.environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process host =
        java.directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      // Under the 60 seconds for which an idle cached pool would keep the JVM alive.
      assertThat(host.waitFor(55, TimeUnit.SECONDS)).as("exits by itself").isTrue();
      assertThat(Files.readString(output)).isEmpty();
      assertThat(host.exitValue()).isZero();
    } finally {
      host.destroy();
    }
  }
}
