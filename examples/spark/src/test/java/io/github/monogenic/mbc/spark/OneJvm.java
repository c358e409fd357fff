package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.Gallery;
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

  static SparkSession localSpark() {
    return SparkSession.builder()
        .master("local[2]")
        .config("spark.ui.enabled", false)
        .config("spark.sql.shuffle.partitions", 3)
        .getOrCreate();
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

  /** Rows of probe, rank, person and score. */
  static List<Row> search(Mbc mbc, Path known, Path probes, FaceLocator locator, int top)
      throws IOException {
    Gallery gallery = mbc.newGallery();
    DataSet.read(known, locator).forEach(file -> gallery.enroll(file.person(), file.face()));
    List<Row> rows = new ArrayList<>();
    for (FaceFile probe : DataSet.read(probes, locator)) {
      int rank = 0;
      for (Match match : gallery.search(probe.face(), top)) {
        rows.add(RowFactory.create(probe.toString(), ++rank, match.person(), match.score()));
      }
    }
    return rows;
  }

  /** The same columns of the job's table, without its error rows. */
  static List<Row> matches(Dataset<Row> table) {
    return table.where("error IS NULL").drop("error").collectAsList();
  }
}
