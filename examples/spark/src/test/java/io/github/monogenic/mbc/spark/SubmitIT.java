package io.github.monogenic.mbc.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the manual's {@code spark-submit} lines with the packaged jar and executor processes, the
 * first under Kryo.
 */
class SubmitIT {
  private static final String JAR = "examples/spark/target/mbc-spark.jar";
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  @TempDir Path temporary;

  @Test
  void separateExecutorsAnswerAsOneJvmDoes() throws Exception {
    Path folder = temporary.toRealPath();
    Mbc trained = Mbc.defaults().train(new SyntheticFaces(2).crops(12, 3));
    trained.save(folder.resolve("faces.model"));
    Path known = OneJvm.draw(folder.resolve("people"), false, 7, 0, 1);
    Path probes = OneJvm.draw(folder.resolve("visitors"), false, 3, 2);
    List<Row> expected =
        OneJvm.search(trained, known, probes, FaceDetector.standard()::only, 5, 0.001);
    Files.createFile(known.resolve("person 0/empty.jpg"));
    List<String> lines =
        Files.readString(ROOT.resolve("docs/spark.md"))
            .replace("\\\n", " ")
            .lines()
            .filter(line -> line.startsWith("spark-submit "))
            .toList();
    assertThat(lines).hasSize(3);

    assertThat(submit(lines.get(0), "KryoSerializer")).contains("15 rows, of which 1 are errors");

    try (SparkSession spark = OneJvm.localSpark().getOrCreate()) {
      // The second line differs from the first only in its names, and is not worth a cluster.
      SharedModel model = SharedModel.of(spark, folder.resolve("faces.model"));
      new Table(spark, folder.resolve("probes").toString())
          .write(Extraction.of(spark, probes, false, model));
      assertThat(submit(lines.get(2), "JavaSerializer")).contains("15 rows, of which 0 are errors");
      assertThat(OneJvm.matches(spark.read().parquet(folder.resolve("matches").toString())))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
    requirePrivate(folder.resolve("gallery"));
    requirePrivate(folder.resolve("probes"));
  }

  private static void requirePrivate(Path table) throws IOException {
    try (Stream<Path> files = Files.walk(table)) {
      for (Path file : files.toList()) {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
            .as(file.toString())
            .endsWith("------");
      }
    }
  }

  private String submit(String line, String serializer) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getenv("SPARK_HOME") + "/jars/*"));
    command.addAll(
        List.of("org.apache.spark.deploy.SparkSubmit", "--conf", "spark.ui.enabled=false"));
    command.addAll(List.of("--conf", "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("--conf", "spark.sql.shuffle.partitions=3"));
    command.addAll(List.of("--conf", "spark.serializer=org.apache.spark.serializer." + serializer));
    Map<String, String> filled =
        Map.of("\"$MASTER\"", "local-cluster[2,1,1024]", JAR, ROOT.resolve(JAR).toString());
    Arrays.stream(line.split(" +"))
        .skip(1)
        .forEach(word -> command.add(filled.getOrDefault(word, word)));
    Path log = temporary.resolve("submit.log");
    Process process =
        new ProcessBuilder(command)
            .directory(temporary.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as(Files.readString(log)).isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
      return Files.readString(log);
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }
}
