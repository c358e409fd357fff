package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.Mbc;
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
    run(out, (spark, shared) -> Extraction.of(spark, faces, cropped, shared));
  }

  @Command(
      name = "search",
      description = "Writes the closest people and the decision for each probe.")
  void search(
      @Parameters(index = "0", paramLabel = "GALLERY") String gallery,
      @Parameters(index = "1", paramLabel = "PROBES") String probes,
      @Option(names = "--top", defaultValue = "5", paramLabel = "K") int top,
      @Option(
              names = "--false-accept-rate",
              defaultValue = "" + Mbc.DEFAULT_FALSE_ACCEPT_RATE,
              converter = Rate.class,
              paramLabel = "R",
              description = "How often a stranger may be named, as 0.001 or 0.1%%.")
          double rate,
      @Option(names = "--out", required = true, paramLabel = "TABLE") String out)
      throws IOException {
    run(
        out,
        (spark, shared) ->
            Search.of(
                spark.read().parquet(gallery), spark.read().parquet(probes), top, rate, shared));
  }

  /** Reads a fraction or a percentage. */
  static final class Rate implements CommandLine.ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return Double.valueOf(text.replaceFirst("%$", "e-2"));
    }
  }

  private interface Work {
    Dataset<Row> rows(SparkSession spark, SharedModel model) throws IOException;
  }

  private void run(String out, Work work) throws IOException {
    try (SparkSession spark = session()) {
      Table table = new Table(spark, out);
      System.err.println(table.write(work.rows(spark, SharedModel.of(spark, model))));
    }
  }

  private static SparkSession session() {
    return SparkSession.builder()
        .appName("mbc")
        // Spark's 4,096 rows at a time would be over 200 MB of untrained templates.
        .config("spark.sql.parquet.columnarReaderBatchSize", 256)
        .getOrCreate();
  }
}
