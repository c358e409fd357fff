package io.github.monogenic.mbc.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Shortlist;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.FlatMapGroupsFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * Takes each probe's {@link Shortlist} in each partition of a gallery, merges them, and decides.
 * The answer is that of one gallery that held every template.
 */
final class Search {
  private static final StructType SHORTLIST =
      StructType.fromDDL("probe INT, part INT, shortlist BINARY");

  /** A check would see one partition only, and so depend on how the gallery is partitioned. */
  private static final Enrollment UNCHECKED = Enrollment.standard().evenIfUnfit().evenIfDuplicate();

  private Search() {}

  /** Takes two tables of {@link Extraction}'s. A probe without a template keeps its error. */
  static Dataset<Row> of(
      Dataset<Row> gallery, Dataset<Row> probes, int top, double rate, SharedModel model)
      throws IOException {
    if (top < 1) {
      throw new IllegalArgumentException("--top must be at least 1, not " + top);
    }
    if (!(rate > 0 && rate <= 0.5)) {
      throw new IllegalArgumentException(
          "--false-accept-rate must be above 0 and at most 0.5, not " + rate);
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

    // Arrays, which Kryo sends even where it is set to refuse unregistered classes.
    var context = JavaSparkContext.fromSparkContext(gallery.sparkSession().sparkContext());
    Broadcast<byte[][]> templates =
        context.broadcast(
            asked.stream().map(row -> row.<byte[]>getAs("template")).toArray(byte[][]::new));
    Broadcast<String[]> paths =
        context.broadcast(
            asked.stream().map(row -> row.<String>getAs("path")).toArray(String[]::new));
    MapPartitionsFunction<Row, Row> search =
        part -> shortlists(part, templates.value(), top, model.mbc());
    FlatMapGroupsFunction<Integer, Row, Row> decide =
        (probe, parts) ->
            Matches.rows(paths.value()[probe], merge(parts, model.mbc()), rate).iterator();
    Dataset<Row> failed =
        probes.where(col("template").isNull()).select(col("path").as("probe"), col("error"));
    return byPerson(known)
        .mapPartitions(search, Encoders.row(SHORTLIST))
        .groupByKey((MapFunction<Row, Integer>) row -> row.getInt(0), Encoders.INT())
        // In a fixed order, so that sums are rounded alike in every run.
        .flatMapSortedGroups(new Column[] {col("part")}, decide, Encoders.row(Matches.SCHEMA))
        .unionByName(failed, true);
  }

  /** Shortlists merge only if each person is in one, under whichever spellings of their name. */
  private static Dataset<Row> byPerson(Dataset<Row> known) {
    UDF1<String, String> spelling =
        name -> FaceFile.of(name, Path.of(""), FaceLocator.cropped()).person();
    return known
        .repartition(
            known.rdd().getNumPartitions(),
            udf(spelling, DataTypes.StringType).apply(col("person")))
        .sortWithinPartitions("path");
  }

  private static Iterator<Row> shortlists(
      Iterator<Row> partition, byte[][] probes, int top, Mbc mbc) {
    Gallery gallery = mbc.newGallery();
    partition.forEachRemaining(
        row -> gallery.enroll(row.<String>getAs("person"), template(row, mbc), UNCHECKED));
    int part = TaskContext.getPartitionId();
    return IntStream.range(0, probes.length)
        .mapToObj(
            i ->
                RowFactory.create(
                    i, part, gallery.shortlist(mbc.readTemplate(probes[i]), top).toBytes()))
        .iterator();
  }

  private static Shortlist merge(Iterator<Row> parts, Mbc mbc) {
    Shortlist all = mbc.readShortlist(parts.next().getAs(2));
    while (parts.hasNext()) {
      all = all.merge(mbc.readShortlist(parts.next().getAs(2)));
    }
    return all;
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
