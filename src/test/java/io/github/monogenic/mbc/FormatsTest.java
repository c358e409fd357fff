package io.github.monogenic.mbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.quality.Defect;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files of each format version, made from synthetic faces, keep their meaning: the face that they
 * hold still matches itself when it is extracted today. Never make these files again.
 */
class FormatsTest {
  private static final Path VERSION_1 = Path.of("src/test/resources/formats/1");
  private static final Path VERSION_2 = Path.of("src/test/resources/formats/2");
  private static final SyntheticFaces WORLD = new SyntheticFaces(11);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"default,1,1", "paper,2,0.32974", "bfld,2,0.17567", "pca,2,0.72143"})
  void galleriesOpenWhole(String name, int people, double lastScore) throws IOException {
    Gallery gallery = Gallery.load(VERSION_1.resolve(name + ".gallery"));
    assertThat(gallery.people()).hasSize(people);
    assertThat(gallery.templates("other")).hasSize(2 * (people - 1));
    Match best = gallery.search(face(), 1).get(0);
    assertThat(best.person()).isEqualTo("séance 一");
    assertThat(best.score()).isGreaterThan(0.999);
    assertThat(gallery.search(face(), 2).get(people - 1).score())
        .isCloseTo(lastScore, within(1e-3));
  }

  @Test
  void aModelOpensWithItsCalibrationAndTakesItsTemplates() throws IOException {
    Mbc mbc = Mbc.load(VERSION_1.resolve("bfld.model"));
    Comparison comparison = mbc.compare(stored(mbc, "bfld"), mbc.extract(face()));
    assertThat(comparison.score()).isGreaterThan(0.999);
    assertThat(comparison.threshold()).isCloseTo(0.32673, within(1e-5));
  }

  @Test
  void theModelSavedBesideATemplateTakesItAndSoDoesItsPreset() throws IOException {
    for (Mbc mbc :
        List.of(
            Mbc.load(VERSION_1.resolve("default.model")),
            Mbc.builder(Preset.ONE_STAGE).build(),
            Mbc.builder().secondStage(false).build())) {
      assertThat(mbc.similarity(stored(mbc, "default"), mbc.extract(face()))).isGreaterThan(0.999);
    }
  }

  /** Each row of scores.csv is what the release that made the gallery gave. */
  @ParameterizedTest
  @ValueSource(strings = {"sketch", "trained", "calibrated", "photos"})
  void version1ScoresAsItDidAndCanBeAddedTo(String name) throws IOException {
    Path file = copyOf(VERSION_1, name);
    assertScores(VERSION_1, name, Gallery.load(file));
    Gallery.update(file, Mbc.defaults(), gallery -> gallery.enroll("new", crop(50, 0)));
    Gallery saved = Gallery.load(file);
    assertScores(VERSION_1, name, saved);
    assertThat(saved.identify(crop(50, 0))).map(Match::person).contains("new");
    assertThat(saved.entries("person-0").get(0))
        .isEqualTo(new GalleryEntry(1, "person-0", Optional.empty(), Optional.empty()));
    assertThat(saved.mbc().calibrations()).isEqualTo(name.equals("calibrated") ? 1 : 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "sketch", "trained", "one-stage"})
  void version2OpensWholeAndScoresAsItDid(String name) throws IOException {
    Path file = copyOf(VERSION_2, name);
    Gallery gallery = Gallery.load(file);
    assertScores(VERSION_2, name, gallery);
    assertThat(gallery.entries("person-0")).map(GalleryEntry::id).containsExactly(1L, 3L);
    assertThat(gallery.entries("person-0").get(0).label()).contains("0/0.png");
    assertThat(gallery.entries("person-2").get(1).quality().orElseThrow().defects())
        .contains(Defect.TOO_DARK);
    assertThat(gallery.mbc().calibrations()).isEqualTo(name.equals("default") ? 2 : 0);
    Mbc mbc = Gallery.loadMbc(file);
    assertThat(mbc.readTemplate(Files.readAllBytes(VERSION_2.resolve(name + ".template"))))
        .isEqualTo(gallery.templates("person-0").get(0));
  }

  @Test
  void aModelOfVersion2OpensWithItsCoder() throws IOException {
    Mbc mbc = Mbc.load(VERSION_2.resolve("lbp.model"), UsersCoderTest.lbp(2));
    assertThat(mbc.similarity(stored(mbc, "lbp"), mbc.extract(crop(0, 0)))).isEqualTo(1);
  }

  @Test
  void aCalibrationOfVersion1GivesItsThreshold() throws IOException {
    Mbc mbc = Gallery.load(VERSION_1.resolve("calibrated.gallery")).mbc();
    assertThat(mbc.compare(mbc.extract(crop(0, 0)), mbc.extract(crop(0, 5))).threshold())
        .isCloseTo(0.430307987, within(1e-8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sketch", "trained"})
  void aTrainedModelOfVersion1KnowsItsTemplatesAndTrainingImages(String name) throws IOException {
    Mbc mbc = Gallery.load(copyOf(VERSION_1, name)).mbc();
    assertThat(mbc.similarity(stored(mbc, name), mbc.extract(crop(0, 0)))).isGreaterThan(0.999);
    List<LabelledFace> partlySeen =
        new SyntheticFaces(name.equals("sketch") ? 11 : 12).crops(16, 3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mbc.calibrate(partlySeen))
        .withMessageContaining("was trained on");
  }

  @Test
  void aUsersCoderTakesItsTemplatesOfVersion1() throws IOException {
    Mbc mbc = Mbc.builder().coder(UsersCoderTest.lbp(2)).build();
    assertThat(mbc.similarity(stored(mbc, "lbp"), mbc.extract(crop(0, 0)))).isEqualTo(1);
  }

  private static void assertScores(Path version, String name, Gallery gallery) throws IOException {
    List<String[]> rows =
        Files.readAllLines(version.resolve("scores.csv")).stream()
            .map(line -> line.split(",", -1))
            .filter(row -> row[0].equals(name))
            .toList();
    assertThat(rows)
        .hasSize(9)
        .allSatisfy(
            row -> {
              int person = Integer.parseInt(row[1]);
              Face probe =
                  name.equals("photos")
                      ? Face.ofEyes(WORLD.photo(person, 5), WORLD.eyes(person, 5))
                      : crop(person, 5);
              assertThat(gallery.search(probe, 9))
                  .filteredOn(match -> match.person().equals(row[2]))
                  .singleElement()
                  .satisfies(
                      match ->
                          assertThat(match.score())
                              .isCloseTo(Double.parseDouble(row[3]), within(1e-6)));
            });
  }

  /** Large fixtures are kept compressed. */
  private Path copyOf(Path version, String name) throws IOException {
    Path plain = version.resolve(name + ".gallery");
    try (InputStream in =
        Files.exists(plain)
            ? Files.newInputStream(plain)
            : new GZIPInputStream(Files.newInputStream(version.resolve(name + ".gallery.gz")))) {
      return Files.write(folder.resolve(name), in.readAllBytes());
    }
  }

  private static Face crop(int person, int shot) {
    return Face.ofCrop(WORLD.crop(person, shot));
  }

  private static Template stored(Mbc mbc, String name) throws IOException {
    return mbc.readTemplate(Files.readAllBytes(VERSION_1.resolve(name + ".template")));
  }

  private static Face face() throws IOException {
    return Face.ofCrop(GrayImage.read(VERSION_1.resolve("face.png")));
  }

  @Test
  void namesWithInvisibleCharactersOpenWholeAndCanBeRemoved() throws IOException {
    Gallery gallery = Gallery.load(VERSION_1.resolve("names.gallery"));
    assertThat(gallery.size()).isEqualTo(4);
    assertThat(gallery.people()).hasSize(2).containsEntry("Ada King", 3);
    gallery.people().keySet().forEach(gallery::remove);
    assertThat(gallery.size()).isZero();
  }
}
