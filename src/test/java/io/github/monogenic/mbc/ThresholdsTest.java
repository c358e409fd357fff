package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Fixtures.face;
import static io.github.monogenic.mbc.Fixtures.people;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThresholdsTest {
  @Test
  void changedSettingsInheritNoThreshold() {
    assertThat(Mbc.defaults().hasThreshold()).isTrue();
    assertThat(Mbc.paper().hasThreshold()).isTrue();
    assertThat(Mbc.builder(Preset.ONE_STAGE).scales(3).dimensions(10).build().hasThreshold())
        .isTrue();
    assertThat(Mbc.builder().scales(2).build().hasThreshold()).isTrue();
    assertThat(Mbc.builder().method(Method.MBC_A).build().hasThreshold()).isFalse();
    Mbc changed = Mbc.builder(Preset.ONE_STAGE).scales(2).build();
    Template template = changed.extract(face(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> changed.compare(template, template))
        .withMessageContainingAll("no threshold", "calibrate");
  }

  @Test
  void calibrationGivesOneAndTrainingDropsIt() {
    Mbc mbc = Fixtures.tiny().build();
    Mbc calibrated = mbc.calibrate(people(0, 16, 3));
    Template template = mbc.extract(face(20, 0));
    assertThat(calibrated.compare(template, template).match()).isTrue();
    assertThat(calibrated.compare(template, mbc.extract(face(21, 0))).match()).isFalse();
    assertThat(mbc.hasThreshold()).isFalse();
    assertThat(calibrated.train(people(0, 4, 2)).hasThreshold()).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> calibrated.compare(template, template, 0.001))
        .withMessageContaining("46 people");
  }

  @Test
  void calibrationRefusesTooFewFacesAndTrainingImages() {
    Mbc trained = Fixtures.tiny().build().train(people(0, 4, 2));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> trained.calibrate(people(10, 15, 10)))
        .withMessageContainingAll("15 people", "50 images of 5 people");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> trained.calibrate(people(3, 19, 3)))
        .withMessageContaining("trained on 2 of these 48 images");
  }

  @Test
  void poorPicturesCannotLowerAThreshold() {
    Mbc mbc = Mbc.defaults();
    List<LabelledFace> good = people(0, 20, 3);
    List<LabelledFace> blurred =
        Fixtures.FACES.crops(16, 3).stream()
            .map(
                each ->
                    LabelledFace.of(
                        "blurred " + each.person(),
                        Face.ofCrop(Faults.blur(13).apply(each.face().render(Framing.STANDARD)))))
            .toList();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mbc.calibrate(blurred))
        .withMessageContaining("0 of these 48 pictures are fit");
    Template face = mbc.extract(face(90, 0));
    List<LabelledFace> both = Stream.concat(good.stream(), blurred.stream()).toList();
    assertThat(mbc.calibrate(both).compare(face, face).threshold())
        .isCloseTo(mbc.calibrate(good).compare(face, face).threshold(), within(0.002));
  }

  @Test
  void aLargeEnoughGalleryIsItsOwnCalibration() {
    Gallery gallery = Mbc.builder(Preset.ONE_STAGE).scales(2).build().newGallery();
    people(0, 15, 1).forEach(face -> gallery.enroll(face.person(), face.face()));
    assertThat(gallery.identify(face(3, 0))).map(Match::person).contains("p3");
    assertThat(gallery.identify(face(40, 0))).isEmpty();
  }

  @Test
  void aGalleryStaysSafeForEveryCameraUntilItStartsAgain() {
    Mbc mbc = Fixtures.tiny().build();
    Template face = mbc.extract(face(90, 0));
    List<List<LabelledFace>> cameras = List.of(people(0, 16, 3), people(20, 36, 3));
    double[] alone =
        cameras.stream()
            .mapToDouble(camera -> mbc.calibrate(camera).compare(face, face).threshold())
            .toArray();
    assertThat(alone).doesNotHaveDuplicates();
    for (int first = 0; first < 2; first++) {
      Gallery gallery = mbc.newGallery();
      gallery.calibrate(cameras.get(first));
      gallery.calibrateAs(mbc.calibrate(cameras.get(1 - first)));
      assertThat(gallery.mbc().compare(face, face).threshold())
          .isEqualTo(Math.max(alone[0], alone[1]));
      gallery.resetCalibration();
      assertThat(gallery.mbc().hasThreshold()).isFalse();
    }
  }

  @Test
  void calibrationTakesEffectWhereTheTrainingImagesAreEnrolled() {
    Gallery gallery = Mbc.defaults().train(people(0, 4, 2)).newGallery();
    people(0, 4, 2).forEach(face -> gallery.enroll(face.person(), face.face()));
    double before = gallery.examine(face(0, 3), 1, 0.01).threshold();
    gallery.calibrate(people(10, 26, 3));
    assertThat(gallery.examine(face(0, 3), 1, 0.01).threshold()).isNotEqualTo(before);
  }
}
