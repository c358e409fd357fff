package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;

/** Folders of synthetic faces, and the answers that the library gives for them without Spark. */
final class OneJvm {
  private static final SyntheticFaces FACES = new SyntheticFaces(1);

  private OneJvm() {}

  static SparkSession.Builder localSpark() {
    return SparkSession.builder()
        .master("local[2]")
        .config("spark.ui.enabled", false)
        .config("spark.sql.shuffle.partitions", 3);
  }

  static Path draw(Path folder, boolean cropped, int people, int... shots) throws IOException {
    for (int person = 0; person < people; person++) {
      Path own = Files.createDirectories(folder.resolve("person " + person));
      for (int shot : shots) {
        GrayImage image = cropped ? FACES.crop(person, shot) : FACES.photo(person, shot);
        ImageIO.write(image.toBufferedImage(), "jpg", own.resolve(shot + ".jpg").toFile());
      }
    }
    return folder;
  }

  /** The rows that a search must give, from one gallery. */
  static List<Row> search(
      Mbc mbc, Path known, Path probes, FaceLocator locator, int top, double rate)
      throws IOException {
    Gallery gallery = mbc.newGallery();
    for (FaceFile file : DataSet.read(known, locator)) {
      gallery.enroll(
          file.person(), file.face(), Enrollment.standard().evenIfUnfit().evenIfDuplicate());
    }
    List<Row> rows = new ArrayList<>();
    for (FaceFile probe : DataSet.read(probes, locator)) {
      Identification found = gallery.examine(probe.face(), top, rate);
      int rank = 0;
      for (Match match : found.closest()) {
        rows.add(
            RowFactory.create(
                probe.toString(),
                ++rank,
                match.person(),
                match.score(),
                found.decision().answer().label(),
                found.match().map(Match::person).orElse(null),
                (float) found.decision().chance(),
                (float) found.threshold(),
                found.decision().explanation()));
      }
    }
    return rows;
  }

  /**
   * The same columns of the job's table, without its error rows. Chances and thresholds are floats,
   * since sums over partitions may differ from one gallery's in a double's last digits.
   */
  static List<Row> matches(Dataset<Row> table) {
    return table
        .where("error IS NULL")
        .drop("error")
        .withColumn("chance", table.col("chance").cast("float"))
        .withColumn("threshold", table.col("threshold").cast("float"))
        .collectAsList();
  }
}
