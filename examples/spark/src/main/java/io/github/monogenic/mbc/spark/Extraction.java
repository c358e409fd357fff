package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Turns each image into a row with its template, or with the reason why it has none. */
final class Extraction {
  static final StructType SCHEMA =
      StructType.fromDDL("path STRING, person STRING, template BINARY, error STRING");

  private static final int IMAGES_PER_TASK = 10_000;

  private Extraction() {}

  /** The driver lists the images and the executors read them, so all must see the same paths. */
  static Dataset<Row> of(SparkSession spark, Path faces, boolean cropped, SharedModel model)
      throws IOException {
    DataSet files = DataSet.read(faces, FaceLocator.cropped());
    int tasks =
        Math.max(spark.sparkContext().defaultParallelism(), 1 + files.size() / IMAGES_PER_TASK);
    MapFunction<Row, Row> extract = photo -> row(photo, cropped, model.mbc());
    List<Row> ignored = files.ignored().stream().map(Extraction::ignored).toList();
    return spark
        .createDataFrame(files.stream().map(Photos::row).toList(), Photos.SCHEMA)
        .repartition(tasks)
        .map(extract, Encoders.row(SCHEMA))
        .union(spark.createDataFrame(ignored, SCHEMA));
  }

  private static Row row(Row photo, boolean cropped, Mbc mbc) {
    String path = photo.getAs("path");
    String person = photo.getAs("person");
    FaceLocator locator = cropped ? FaceLocator.cropped() : FaceDetector.standard()::only;
    try {
      Template template = mbc.extract(Photos.face(photo, locator));
      // A name that galleries refuse fails here, as one row, and not in every later search.
      mbc.newGallery().templates(person);
      return RowFactory.create(path, person, template.toBytes(), null);
    } catch (UncheckedIOException | IllegalArgumentException e) {
      return RowFactory.create(path, person, null, e.getMessage());
    }
  }

  private static Row ignored(Path path) {
    String name = path.toAbsolutePath().toString();
    return RowFactory.create(name, null, null, name + ": not an image in a person's subfolder");
  }
}
