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
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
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
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    Broadcast<SharedModel> shared = context.broadcast(model);
    int tasks = Math.max(context.defaultParallelism(), 1 + files.size() / IMAGES_PER_TASK);
    JavaRDD<Row> rows =
        context
            .parallelize(files.stream().map(Photo::of).toList(), tasks)
            .map(photo -> row(photo, cropped, shared.value().mbc()));
    List<Row> ignored = files.ignored().stream().map(Extraction::ignored).toList();
    return spark.createDataFrame(rows.union(context.parallelize(ignored, 1)), SCHEMA);
  }

  private static Row row(Photo photo, boolean cropped, Mbc mbc) {
    FaceLocator locator = cropped ? FaceLocator.cropped() : FaceDetector.standard()::only;
    try {
      Template template = mbc.extract(photo.face(locator));
      // A name that galleries refuse fails here, as one row, and not in every later search.
      mbc.newGallery().templates(photo.person());
      return RowFactory.create(photo.path(), photo.person(), template.toBytes(), null);
    } catch (UncheckedIOException | IllegalArgumentException e) {
      return RowFactory.create(photo.path(), photo.person(), null, e.getMessage());
    }
  }

  private static Row ignored(Path path) {
    String name = path.toAbsolutePath().toString();
    return RowFactory.create(name, null, null, name + ": not an image in a person's subfolder");
  }
}
