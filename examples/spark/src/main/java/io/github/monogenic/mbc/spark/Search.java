package io.github.monogenic.mbc.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.encode;
import static org.apache.spark.sql.functions.max;
import static org.apache.spark.sql.functions.row_number;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.expressions.WindowSpec;
import org.apache.spark.sql.types.StructType;

/**
 * Searches each partition of a gallery for every probe, and merges the answers.
 *
 * <p>The merge is exact. Whoever is among the best k of all is among the best k of the partition
 * that holds their closest template, and their lower scores from other partitions are dropped.
 */
final class Search {
  private static final StructType CANDIDATE =
      StructType.fromDDL("id INT, probe STRING, person STRING, score DOUBLE");

  private Search() {}

  /** Takes two tables of {@link Extraction}'s. A probe without a template keeps its error. */
  static Dataset<Row> of(Dataset<Row> gallery, Dataset<Row> probes, int top, SharedModel model)
      throws IOException {
    if (top < 1) {
      throw new IllegalArgumentException("--top must be at least 1, not " + top);
    }
    Dataset<Row> known = usable(gallery);
    if (known.isEmpty()) {
      throw new IllegalArgumentException("the gallery holds no templates");
    }
    List<Row> asked = usable(probes).collectAsList();
    // The wrong model is refused here, before any task is tried and tried again.
    Mbc mbc = model.mbc();
    template(known.first(), mbc);
    asked.forEach(probe -> template(probe, mbc));

    SparkSession spark = gallery.sparkSession();
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    Broadcast<SharedModel> sharedModel = context.broadcast(model);
    Broadcast<List<Row>> sharedProbes = context.broadcast(asked);
    JavaRDD<Row> candidates =
        known
            .javaRDD()
            .mapPartitions(
                part -> candidates(part, sharedProbes.value(), top, sharedModel.value().mbc()));
    Dataset<Row> failed =
        probes.where(col("template").isNull()).select(col("path").as("probe"), col("error"));
    return merge(spark.createDataFrame(candidates, CANDIDATE), top).unionByName(failed, true);
  }

  private static Iterator<Row> candidates(
      Iterator<Row> partition, List<Row> probes, int top, Mbc mbc) {
    Gallery gallery = mbc.newGallery();
    partition.forEachRemaining(
        row -> gallery.enroll(row.<String>getAs("person"), template(row, mbc)));
    return IntStream.range(0, probes.size())
        .boxed()
        .flatMap(
            id -> {
              Row probe = probes.get(id);
              String path = probe.getAs("path");
              return gallery.search(template(probe, mbc), top).stream()
                  .map(match -> RowFactory.create(id, path, match.person(), match.score()));
            })
        .iterator();
  }

  private static Dataset<Row> merge(Dataset<Row> candidates, int top) {
    // A gallery breaks ties in Java's order of names, which is UTF-16's; Spark's is UTF-8's.
    WindowSpec bestFirst =
        Window.partitionBy("id").orderBy(col("score").desc(), encode(col("person"), "UTF-16BE"));
    return candidates
        .groupBy("id", "probe", "person")
        .agg(max("score").as("score"))
        .withColumn("rank", row_number().over(bestFirst))
        .where(col("rank").leq(top))
        .select("probe", "rank", "person", "score");
  }

  private static Dataset<Row> usable(Dataset<Row> table) {
    return table.where(col("template").isNotNull());
  }

  private static Template template(Row row, Mbc mbc) {
    try {
      return mbc.readTemplate(row.getAs("template"));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(row.getAs("path") + ": " + e.getMessage(), e);
    }
  }
}
