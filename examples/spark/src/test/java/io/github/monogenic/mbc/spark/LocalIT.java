package io.github.monogenic.mbc.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalIT {
  private static SparkSession spark;
  private static SharedModel untrained;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    spark = OneJvm.localSpark();
    untrained = SharedModel.of(null);
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  @Test
  void mergesPeopleWhoseTemplatesLieInSeveralPartitions() throws IOException {
    Path known = OneJvm.draw(folder.resolve("known"), true, 6, 0, 1, 2);
    Path probes = OneJvm.draw(folder.resolve("probes"), true, 6, 3);
    List<Row> expected = OneJvm.search(Mbc.defaults(), known, probes, FaceLocator.cropped(), 3);
    Path broken = Files.createFile(probes.resolve("person 0/empty.jpg"));

    Dataset<Row> found =
        Search.of(crops(known).repartition(5), crops(probes), 3, untrained).cache();

    assertThat(OneJvm.matches(found)).hasSize(18).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(found.where("error LIKE '%empty%'").select("probe").collectAsList())
        .containsExactly(RowFactory.create(broken.toString()));
  }

  @Test
  void breaksTiesAsAGalleryDoes() throws IOException {
    Template face = Mbc.defaults().extract(Face.ofCrop(new SyntheticFaces(1).crop(0, 0)));
    Gallery gallery = Mbc.defaults().newGallery();
    List<Row> rows = new ArrayList<>();
    for (String name : List.of("ｱ", "𠮷", "z")) {
      gallery.enroll(name, face);
      rows.add(RowFactory.create("face.jpg", name, face.toBytes(), null));
    }
    Dataset<Row> table = spark.createDataFrame(rows, Extraction.SCHEMA);

    assertThat(
            Search.of(table.repartition(3), table.limit(1), 3, untrained)
                .orderBy("rank")
                .collectAsList())
        .map(row -> new Match(row.getAs("person"), row.<Double>getAs("score")))
        .isEqualTo(gallery.search(face, 3));
  }

  @Test
  void givesEachBadImageARowThatSaysWhy() throws IOException {
    OneJvm.draw(folder, false, 1, 0);
    Path good = folder.resolve("person 0/0.jpg");
    Files.write(good.resolveSibling("cut.jpg"), Arrays.copyOf(Files.readAllBytes(good), 900));
    ImageIO.write(
        GrayImage.of(2, 1, new float[] {50, 200}).resize(99, 99).toBufferedImage(),
        "png",
        good.resolveSibling("wall.png").toFile());
    Files.copy(good, folder.resolve("loose.jpg"));
    Files.copy(good, Files.createDirectory(folder.resolve("\t")).resolve("nameless.jpg"));

    Dataset<Row> table = Extraction.of(spark, folder, false, untrained).cache();

    assertThat(table.where("template IS NOT NULL AND error IS NULL").select("path").collectAsList())
        .containsExactly(RowFactory.create(good.toString()));
    assertThat(table.where("template IS NULL").collectAsList())
        .map(row -> row.<String>getAs("error"))
        .satisfiesExactlyInAnyOrder(
            error -> assertThat(error).contains("cut.jpg"),
            error -> assertThat(error).contains("wall.png", "no face"),
            error -> assertThat(error).contains("loose.jpg", "subfolder"),
            error -> assertThat(error).contains("name must not be blank"));
  }

  @Test
  void placesAFaceByTheEyesThatAListGives() throws IOException {
    OneJvm.draw(folder, false, 1, 0);
    Path list =
        Files.writeString(
            folder.resolve("list.csv"),
            "path,person,left_x,left_y,right_x,right_y\nperson 0/0.jpg,Ada,60,70,110,75\n");
    Face face = DataSet.read(list, FaceLocator.cropped()).get(0).face();

    assertThat(crops(list).first().<byte[]>getAs("template"))
        .isEqualTo(Mbc.defaults().extract(face).toBytes());
  }

  @Test
  void refusesASearchThatCannotBeAnswered() throws IOException {
    Dataset<Row> table = crops(OneJvm.draw(folder.resolve("known"), true, 1, 0));
    Mbc.paper().save(folder.resolve("other.model"));
    SharedModel other = SharedModel.of(folder.resolve("other.model"));

    assertThatThrownBy(() -> Search.of(table, table, 1, other))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("0.jpg");
    assertThatThrownBy(() -> Search.of(table.limit(0), table, 1, untrained))
        .hasMessageContaining("no templates");
    assertThatThrownBy(() -> Search.of(table, table, 0, untrained)).hasMessageContaining("--top");
  }

  private static Dataset<Row> crops(Path faces) throws IOException {
    return Extraction.of(spark, faces, true, untrained);
  }
}
