package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Fixtures.face;
import static io.github.monogenic.mbc.Fixtures.people;
import static io.github.monogenic.mbc.Fixtures.tiny;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MbcTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyMethodRecognisesAndSurvivesSaving(Method method) throws IOException {
    List<LabelledFace> known = people(0, 5, 5);
    Mbc built = Mbc.builder().method(method).build();
    Gallery gallery = (built.needsTraining() ? built.train(known) : built).newGallery();
    known.forEach(face -> gallery.enroll(face.person(), face.face()));
    gallery.save(folder.resolve("gallery"));
    Gallery loaded = Gallery.load(folder.resolve("gallery"));
    assertThat(loaded.mbc().method()).isEqualTo(method);
    int right = 0;
    for (int person = 0; person < 5; person++) {
      List<Match> found = loaded.search(face(person, 6), 5);
      assertThat(found).isEqualTo(gallery.search(face(person, 6), 5));
      right += found.get(0).person().equals("p" + person) ? 1 : 0;
    }
    assertThat(right).isGreaterThanOrEqualTo(4);
  }

  /** The longest template is that of the most people who still get a sketch. */
  @ParameterizedTest
  @ValueSource(ints = {2, 64, 65})
  void trainedTemplatesAndModelsAreSmall(int count) throws IOException {
    Mbc trained = Mbc.builder(Preset.ONE_STAGE).build().train(people(0, count, 2));
    assertThat(trained.extract(face(99, 0)).toBytes().length)
        .isLessThanOrEqualTo(count == 65 ? 640 : 4096);
    trained.save(folder.resolve("model"));
    assertThat(Files.size(folder.resolve("model"))).isLessThan(16_000_000);
  }

  @Test
  void twoPeopleGiveAModelThatTellsOthersApart() {
    Gallery gallery = Mbc.defaults().train(people(0, 2, 2)).newGallery();
    people(10, 20, 4).forEach(face -> gallery.enroll(face.person(), face.face()));
    int right = 0;
    for (int person = 10; person < 20; person++) {
      right += gallery.search(face(person, 5), 1).get(0).person().equals("p" + person) ? 1 : 0;
    }
    assertThat(right).isGreaterThanOrEqualTo(8);
  }

  @Test
  void trainingSaysWhatItNeeds() {
    Mbc mbc = tiny().build();
    for (List<LabelledFace> few : List.of(people(0, 0, 0), people(0, 1, 5), people(0, 5, 1))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> mbc.train(few))
          .withMessageContaining("at least 2 people, and 2 or more images");
    }
    LabelledFace a = LabelledFace.of("a", face(0, 0));
    LabelledFace b = LabelledFace.of("b", face(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mbc.train(List.of(a, a, b, b)))
        .withMessageContaining("people who differ");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mbc.train(Collections.nCopies(100_001, a)))
        .withMessageContaining("to 100000, not 100001");
    LabelledFace flat = LabelledFace.of("c", Face.ofCrop(GrayImage.of(32, 32, new byte[1024])));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mbc.train(List.of(a, a, flat)))
        .withMessageContainingAll("face 3, of c", "flat");
    assertThatIllegalStateException()
        .isThrownBy(() -> tiny().method(Method.MBC_F).build().extract(face(0, 0)))
        .withMessageContaining("mbc-f must be trained");
  }

  @Test
  void threadsChangeNoBit() {
    List<byte[]> templates = new ArrayList<>();
    for (int threads : new int[] {1, 2, 5}) {
      Mbc trained = tiny().build().using(Workers.of(threads)).train(people(0, 6, 3));
      templates.addAll(Workers.of(threads).map("", 8, i -> trained.extract(face(9, 0)).toBytes()));
    }
    assertThat(templates).allSatisfy(bytes -> assertThat(bytes).isEqualTo(templates.get(0)));
  }

  @Test
  void trainingReportsProgressAndCanBeInterrupted() {
    Thread caller = Thread.currentThread();
    List<String> tasks = new ArrayList<>();
    Workers workers =
        Workers.of(2)
            .reportingTo(
                (task, done, total) -> {
                  tasks.add(task);
                  if (task.equals("Learning blocks")) {
                    caller.interrupt();
                  }
                });
    assertThatThrownBy(() -> tiny().build().using(workers).train(people(0, 3, 2)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(tasks).startsWith("Extracting").endsWith("Learning blocks");
  }

  @Test
  void templatesOfAnotherModelAreRefused() {
    Mbc one = tiny().build().train(people(0, 3, 2));
    Mbc other = tiny().build().train(people(3, 6, 2));
    Template template = one.extract(face(9, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> other.similarity(other.extract(face(9, 0)), template))
        .withMessageContaining("different trained model");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mbc.defaults().newGallery().enroll("a", template))
        .withMessageContaining("different method or settings");
    assertThat(tiny().build().train(people(0, 3, 2)).readTemplate(template.toBytes()))
        .isEqualTo(template);
  }

  @Test
  void templatesOfBothStagesAreWithinTheirLimits() {
    assertThat(Mbc.defaults().extract(face(9, 0)).toBytes().length).isLessThanOrEqualTo(84_000);
    assertThat(Mbc.defaults().train(people(0, 64, 2)).extract(face(99, 0)).toBytes().length)
        .isLessThanOrEqualTo(32_000);
  }

  @Test
  void trainingAndCalibrationRefuseAFaceThatExtractionWould() {
    List<LabelledFace> faces = new ArrayList<>(people(0, 16, 3));
    faces.set(1, LabelledFace.of("p0", Face.ofCrop(Fixtures.FACES.crop(0, 0).resize(22, 30))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mbc.defaults().train(faces))
        .withMessageContainingAll("face 2, of p0", "too small");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mbc.defaults().calibrate(faces))
        .withMessageContainingAll("face 2, of p0", "too small");
  }

  @Test
  void aFaceTooSmallToTellFromOthersIsRefused() {
    Face small = Face.ofCrop(Fixtures.FACES.crop(0, 0).resize(22, 30));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mbc.defaults().extract(small))
        .withMessage("too small: the face is 22x30 pixels, and needs 23 a side");
    assertThat(tiny().build().extract(small).toVector()).contains(1f);
  }

  @Test
  void mapsCoverTheFaceWithoutItsPadding() {
    assertThat(Mbc.defaults().maps(face(0, 0)))
        .hasSize(3)
        .allSatisfy(maps -> assertThat(maps.amplitude()).hasSize(112 * 112));
  }
}
