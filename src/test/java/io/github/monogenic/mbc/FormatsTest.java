package io.github.monogenic.mbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Files of each format version, made from synthetic faces, keep their meaning: the face that they
 * hold still matches itself when it is extracted today. Never make these files again.
 */
class FormatsTest {
  private static final Path VERSION_1 = Path.of("src/test/resources/formats/1");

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
  void theDefaultPresetTakesItsTemplates() throws IOException {
    Mbc mbc = Mbc.defaults();
    assertThat(mbc.similarity(stored(mbc, "default"), mbc.extract(face()))).isGreaterThan(0.999);
  }

  private static Template stored(Mbc mbc, String name) throws IOException {
    return mbc.readTemplate(Files.readAllBytes(VERSION_1.resolve(name + ".template")));
  }

  private static Face face() throws IOException {
    return Face.ofCrop(GrayImage.read(VERSION_1.resolve("face.png")));
  }
}
