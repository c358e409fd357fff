package io.github.monogenic.mbc.spark;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.Enrollment;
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
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs under Kryo at its strictest, when it refuses any class that is not registered. */
class LocalIT {
  private static final double RATE = Mbc.DEFAULT_FALSE_ACCEPT_RATE;

  private static SparkSession spark;
  private static SharedModel untrained;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    spark =
        OneJvm.localSpark()
            .config("spark.serializer", KryoSerializer.class.getName())
            .config("spark.kryo.registrationRequired", true)
            // Spark sends a table's schema when it writes one, yet does not register this type.
            .config("spark.kryo.classesToRegister", "org.apache.spark.sql.types.BinaryType$")
            .getOrCreate();
    untrained = SharedModel.of(spark, null);
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  /** More people than a shortlist holds; among the probes, strangers, a twin and a tiny face. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void decidesAsOneGalleryHoweverItIsPartitioned(boolean secondStage) throws IOException {
    Mbc mbc = Mbc.builder().secondStage(secondStage).build();
    Path known = OneJvm.draw(folder.resolve("known"), true, 30, 0, 1);
    Path probes = OneJvm.draw(folder.resolve("probes"), true, 5, 2);
    Files.move(known.resolve("person 0"), folder.resolve("a stranger"));
    Files.copy(known.resolve("person 1/0.jpg"), probes.resolve("person 1/enrolled.jpg"));
    Files.copy(
        known.resolve("person 1/0.jpg"),
        Files.createDirectory(known.resolve("twin")).resolve("0.jpg"));
    ImageIO.write(
        new SyntheticFaces(1).crop(99, 0).resize(24, 28).toBufferedImage(),
        "png",
        probes.resolve("person 0/tiny.png").toFile());
    List<Row> expected = OneJvm.search(mbc, known, probes, FaceLocator.cropped(), 3, 0.05);
    Path broken = Files.createFile(probes.resolve("person 0/empty.jpg"));
    SharedModel model = shared(mbc);
    Dataset<Row> gallery = Extraction.of(spark, known, true, model).cache();
    Dataset<Row> asked = Extraction.of(spark, probes, true, model).cache();

    assertThat(expected)
        .map(row -> row.get(4))
        .contains("match", "no-match", "try-again", "ambiguous");
    for (int partitions : new int[] {1, 3, 20}) {
      Dataset<Row> found =
          Search.of(gallery.repartition(partitions), asked, 3, 0.05, model).cache();

      assertThat(OneJvm.matches(found)).containsExactlyInAnyOrderElementsOf(expected);
      assertThat(found.where("error LIKE '%empty%'").select("probe").collectAsList())
          .containsExactly(RowFactory.create(broken.toString()));
    }
  }

  @Test
  void ranksAndSaysWhyItCannotDecideWithoutAThreshold() throws IOException {
    SharedModel model = shared(Mbc.builder().secondStage(false).scales(2).build());
    Dataset<Row> table =
        Extraction.of(spark, OneJvm.draw(folder.resolve("known"), true, 2, 0), true, model);

    assertThat(Search.of(table, table, 2, RATE, model).collectAsList())
        .hasSize(4)
        .allSatisfy(
            row -> {
              assertThat(row.<String>getAs("person")).startsWith("person");
              assertThat(row.<String>getAs("answer")).isNull();
              assertThat(row.<String>getAs("name")).isNull();
              assertThat(row.<String>getAs("explanation")).containsIgnoringCase("calibrat");
            });
  }

  @Test
  void aJobThatFailsLeavesNothingAndATableIsNeverReplaced() throws IOException {
    Dataset<Row> good = crops(OneJvm.draw(folder.resolve("known"), true, 2, 0));
    Dataset<Row> bad =
        good.withColumn("error", expr("string(assert_true(person = 'person 0', 'out of luck'))"));
    Path tables = Files.createDirectory(folder.resolve("tables"));
    String out = tables.resolve("gallery").toString();
    Table late = new Table(spark, out);

    assertThatThrownBy(() -> new Table(spark, out).write(bad)).hasMessageContaining("out of luck");
    assertThat(tables).isEmptyDirectory();

    assertThat(new Table(spark, out).write(good)).contains("2 rows");
    assertThatThrownBy(() -> new Table(spark, out)).hasMessageContaining("already exists");
    assertThatThrownBy(() -> late.write(good.limit(1))).hasMessageContaining("already exists");
    assertThat(tables.toFile().list()).containsExactly("gallery");
    assertThat(spark.read().parquet(out).count()).isEqualTo(2);
  }

  @Test
  void breaksTiesAndJoinsSpellingsAsAGalleryDoes() throws IOException {
    Template face = Mbc.defaults().extract(Face.ofCrop(new SyntheticFaces(1).crop(0, 0)));
    Gallery gallery = Mbc.defaults().newGallery();
    List<Row> rows = new ArrayList<>();
    for (String name : List.of("ｱ", "𠮷", "Zoë", "Zoe\u0308", " Zoë", "Zoë  ")) {
      gallery.enroll(name, face, Enrollment.standard().evenIfDuplicate());
      rows.add(RowFactory.create("face.jpg", name, face.toBytes(), null));
    }
    Dataset<Row> table = spark.createDataFrame(rows, Extraction.SCHEMA);

    assertThat(
            Search.of(table.repartition(5), table.limit(1), 5, RATE, untrained)
                .orderBy("rank")
                .collectAsList())
        .map(row -> row.<String>getAs("person"))
        .hasSize(3)
        .isEqualTo(gallery.search(face, 5).stream().map(Match::person).toList());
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
    SharedModel other = shared(Mbc.paper());

    assertThatThrownBy(() -> Search.of(table, table, 1, RATE, other))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("0.jpg");
    assertThatThrownBy(() -> Search.of(table.limit(0), table, 1, RATE, untrained))
        .hasMessageContaining("no templates");
    assertThatThrownBy(() -> Search.of(table, table, 0, RATE, untrained))
        .hasMessageContaining("--top");
    assertThatThrownBy(() -> Search.of(table, table, 1, 1, untrained))
        .hasMessageContaining("--false-accept-rate");
  }

  private SharedModel shared(Mbc mbc) throws IOException {
    mbc.save(folder.resolve("faces.model"));
    return SharedModel.of(spark, folder.resolve("faces.model"));
  }

  private static Dataset<Row> crops(Path faces) throws IOException {
    return Extraction.of(spark, faces, true, untrained);
  }
}
