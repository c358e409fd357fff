package io.github.monogenic.mbc.spark;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The job that {@code spark-submit} starts. It runs one command, on one thread of the driver. */
@Command(name = "mbc-spark", description = "Extracts and searches face templates on Spark.")
public final class FaceJob {
  @Option(
      names = "--model",
      scope = ScopeType.INHERIT,
      description = "A trained model, on the driver.")
  private @Nullable Path model;

  private FaceJob() {}

  /** Exits with 0 once the table is written, 1 if the job fails, and 2 for wrong usage. */
  public static void main(String[] args) {
    int status =
        new CommandLine(new FaceJob())
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler(
                (e, command, parsed) -> {
                  command.getErr().println("mbc-spark: " + e);
                  return 1;
                })
            .execute(args);
    if (status != 0) {
      System.exit(status);
    }
  }

  @Command(name = "extract", description = "Writes a template or an error for each image.")
  void extract(
      @Parameters(paramLabel = "FACES") Path faces,
      @Option(names = "--cropped", description = "Each image is a face and no more.")
          boolean cropped,
      @Option(names = "--out", required = true, paramLabel = "TABLE") String out)
      throws IOException {
    SharedModel shared = SharedModel.of(model);
    try (SparkSession spark = session()) {
      write(Extraction.of(spark, faces, cropped, shared), out);
    }
  }

  @Command(name = "search", description = "Writes the closest people for each probe.")
  void search(
      @Parameters(index = "0", paramLabel = "GALLERY") String gallery,
      @Parameters(index = "1", paramLabel = "PROBES") String probes,
      @Option(names = "--top", defaultValue = "5", paramLabel = "K") int top,
      @Option(names = "--out", required = true, paramLabel = "TABLE") String out)
      throws IOException {
    SharedModel shared = SharedModel.of(model);
    try (SparkSession spark = session()) {
      write(
          Search.of(spark.read().parquet(gallery), spark.read().parquet(probes), top, shared), out);
    }
  }

  private static SparkSession session() {
    return SparkSession.builder()
        .appName("mbc")
        // Spark's 4,096 rows at a time would be over 200 MB of untrained templates.
        .config("spark.sql.parquet.columnarReaderBatchSize", 256)
        .getOrCreate();
  }

  /** Never replaces a table. It is its owner's alone, as templates are biometric data. */
  static void write(Dataset<Row> table, String out) {
    table
        .write()
        .option("fs.permissions.umask-mode", "077")
        // A file system from Hadoop's cache would keep the mask that it started with.
        .option("fs.file.impl.disable.cache", true)
        .option("fs.hdfs.impl.disable.cache", true)
        .parquet(out);
    Dataset<Row> written = table.sparkSession().read().parquet(out);
    System.err.printf(
        "%s: %d rows, of which %d are errors%n",
        out, written.count(), written.where(col("error").isNotNull()).count());
  }
}
