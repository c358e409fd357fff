package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Point;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/** A {@link FaceFile} as a row, which Spark can send whichever serialiser it is set to use. */
final class Photos {
  /** The eyes are the left one's x and y and then the right one's, if a list gave them. */
  static final StructType SCHEMA =
      StructType.fromDDL("path STRING, person STRING, eyes ARRAY<DOUBLE>");

  private Photos() {}

  /** The path is made absolute, as executors work in other folders. */
  static Row row(FaceFile file) {
    return RowFactory.create(
        file.path().toAbsolutePath().toString(),
        file.person(),
        file.eyes()
            .map(e -> List.of(e.left().x(), e.left().y(), e.right().x(), e.right().y()))
            .orElse(List.of()));
  }

  static Face face(Row photo, FaceLocator locator) {
    List<Double> eyes = photo.getList(photo.fieldIndex("eyes"));
    Path path = Path.of(photo.<String>getAs("path"));
    return FaceFile.of(photo.getAs("person"), path, eyes.isEmpty() ? locator : between(eyes))
        .face();
  }

  private static FaceLocator between(List<Double> eyes) {
    return image ->
        Face.ofEyes(
            image,
            new Eyes(new Point(eyes.get(0), eyes.get(1)), new Point(eyes.get(2), eyes.get(3))));
  }
}
