package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Fixtures.ANYTHING;
import static io.github.monogenic.mbc.Fixtures.face;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GalleryUpkeepTest {
  private static final Mbc MBC = Mbc.defaults();

  private final Gallery gallery = MBC.newGallery();
  @TempDir Path folder;

  private static Template template(int person, int shot) {
    return MBC.extract(face(person, shot)).labelled(person + "/" + shot + ".png");
  }

  @BeforeEach
  void enrolTwo() {
    gallery.enroll("ada", template(0, 0));
    gallery.enroll("bo", template(1, 0));
    gallery.enroll("ada", template(0, 1));
  }

  @Test
  void idsAndLabelsOutliveEveryChangeAndASave() throws IOException {
    long gone = gallery.enroll("cy", template(2, 0), Enrollment.standard()).id();
    assertThat(gallery.removeTemplate(gone)).isTrue();
    assertThat(gallery.removeTemplate(gone)).isFalse();
    gallery.rename("ada", "Ada King");
    gallery.merge("bo", "Ada King");
    assertThat(gallery.removeTemplate(1)).isTrue();
    gallery.save(folder.resolve("gallery"));

    Gallery loaded = Gallery.load(folder.resolve("gallery"));
    assertThat(loaded.people()).containsOnly(Map.entry("Ada King", 2));
    assertThat(loaded.entries("Ada King")).map(GalleryEntry::id).containsExactly(2L, 3L);
    assertThat(loaded.templates("Ada King"))
        .map(template -> template.label().orElseThrow())
        .containsExactly("1/0.png", "0/1.png");
    assertThat(loaded.identify(face(0, 1)).orElseThrow().entry())
        .isEqualTo(
            new GalleryEntry(3, "Ada King", Optional.of("0/1.png"), template(0, 1).quality()));
    assertThat(loaded.enroll("cy", template(2, 0), Enrollment.standard()).id()).isEqualTo(gone + 1);
  }

  @Test
  void aRenameNeverMergesAndAMergeNeverRenames() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gallery.rename("ada", "bo"))
        .withMessageContaining("merge them");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gallery.rename("cy", "di"))
        .withMessageContaining("nobody named 'cy'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gallery.merge("ada", "di"))
        .withMessageContaining("nobody named 'di'");
    gallery.rename("ada", "ada");
    gallery.merge("bo", "bo");
    assertThat(gallery.people()).containsOnly(Map.entry("ada", 2), Map.entry("bo", 1));
  }

  @Test
  void aMergeKeepsAPictureOfBothOnce() {
    gallery.enroll("twin", template(0, 0), ANYTHING);
    gallery.merge("twin", "ada");
    gallery.enroll("twin", template(0, 1), ANYTHING);
    long other = gallery.enroll("twin", template(0, 2), ANYTHING).id();
    gallery.merge("twin", "ada");
    assertThat(gallery.people()).containsOnlyKeys("ada", "bo");
    assertThat(gallery.entries("ada")).map(GalleryEntry::id).containsExactly(1L, 3L, other);
  }

  @Test
  void aReplacementIsWholeOrNothing() {
    assertThatExceptionOfType(EnrollmentException.class)
        .isThrownBy(() -> gallery.replace("ada", List.of(template(0, 2), template(1, 0))));
    assertThatIllegalArgumentException().isThrownBy(() -> gallery.replace("ada", List.of()));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> gallery.replace("cy", List.of(template(2, 0))));
    assertThat(gallery.entries("ada")).map(GalleryEntry::id).containsExactly(1L, 3L);

    gallery.replace("ada", List.of(template(0, 2), template(0, 1)));
    assertThat(gallery.entries("ada")).map(GalleryEntry::id).containsExactly(3L, 4L);
  }

  @Test
  void theSamePictureAgainChangesNothing() {
    GalleryEntry first = gallery.entries("ada").get(0);
    assertThat(gallery.enroll("ada", face(0, 0), Enrollment.standard())).isEqualTo(first);
    assertThat(gallery.enroll("ada", MBC.readTemplate(template(0, 0).toBytes()), ANYTHING))
        .isEqualTo(first);
    assertThat(gallery.size()).isEqualTo(3);
  }

  @Test
  void oneFaceUnderTwoNamesIsRefusedAndOtherwiseAmbiguous() {
    assertThatExceptionOfType(EnrollmentException.class)
        .isThrownBy(() -> gallery.enroll("twin", face(1, 0)))
        .withMessageContaining("'bo'")
        .satisfies(refusal -> assertThat(refusal.enrolledAs()).contains("bo"));

    gallery.enroll("twin", face(1, 0), Enrollment.standard().evenIfDuplicate());
    Identification who = gallery.examine(face(1, 0), 1, 0.01);
    assertThat(who.decision().answer()).isEqualTo(Decision.Answer.AMBIGUOUS);
    assertThat(who.matching()).map(Match::person).containsExactly("bo", "twin");
    assertThat(who.match()).isEmpty();
    assertThat(gallery.identify(face(0, 0))).map(Match::person).contains("ada");
  }

  @Test
  void aStoredTemplateIsEnrolledWithoutASearch() {
    gallery.enroll("twin", MBC.readTemplate(template(1, 0).toBytes()));
    assertThat(gallery.people()).containsKeys("bo", "twin");
  }

  @Test
  void aSearchSeesEachChangeWhole() {
    List<Template> sets = List.of(template(0, 0), template(0, 1));
    Template probe = template(0, 0);
    Workers.of(3, task -> new Thread(task).start())
        .run(
            "",
            300,
            step -> {
              if (step % 3 == 0) {
                gallery.replace("ada", List.of(sets.get(step % 2)), ANYTHING);
                gallery.rename("bo", "bo");
              }
              assertThat(gallery.search(probe, 5))
                  .map(Match::person)
                  .containsExactlyInAnyOrder("ada", "bo");
            });
  }

  @Test
  void anEnrolmentThatWaitsForASaveHoldsUpNoSearch() throws IOException, InterruptedException {
    Template cy = template(2, 0);
    Thread enrolment = new Thread(() -> gallery.enroll("cy", cy));
    gallery
        .roster()
        .whileUnchanged(
            saving -> {
              enrolment.start();
              while (enrolment.getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
              }
              assertThat(CompletableFuture.supplyAsync(() -> gallery.search(cy, 5)))
                  .succeedsWithin(1, TimeUnit.MINUTES)
                  .satisfies(found -> assertThat(found).hasSize(2));
            });
    enrolment.join();
    assertThat(gallery.people()).containsKey("cy");
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "ONE_STAGE"})
  void shortlistsOfPartsDecideAsTheWholeDoes(Preset preset) {
    Mbc mbc = Mbc.builder(preset).build();
    Gallery whole = mbc.newGallery();
    List<Gallery> parts = List.of(mbc.newGallery(), mbc.newGallery(), mbc.newGallery());
    for (int i = 0; i < 80; i++) {
      Template template = mbc.extract(face(i / 2, i % 2));
      whole.enroll("p" + i / 2, template, ANYTHING);
      parts.get(i / 2 % 2).enroll("p" + i / 2, template, ANYTHING);
    }
    for (int person = 36; person < 44; person++) {
      Template probe = mbc.extract(face(person, 3));
      Identification expected = whole.examine(probe, 3, 0.01);
      Identification merged =
          parts.stream()
              .map(part -> mbc.readShortlist(part.shortlist(probe, 3).toBytes()))
              .reduce(Shortlist::merge)
              .orElseThrow()
              .decide(0.01);
      assertThat(merged)
          .usingRecursiveComparison()
          .ignoringFieldsMatchingRegexes(".*\\.id")
          .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
          .isEqualTo(expected);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> whole.shortlist(probe, 1).merge(whole.shortlist(probe, 1)))
          .withMessageContaining("in both galleries");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFAULT", "ONE_STAGE"})
  void aShortlistOutlastsChangesToItsGallery(Preset preset) {
    Mbc mbc = Mbc.builder(preset).build();
    Gallery changing = mbc.newGallery();
    changing.enroll("ada", face(0, 0));
    changing.enroll("bo", face(1, 0));
    Template probe = mbc.extract(face(1, 0));
    Identification before = changing.examine(probe, 1, 0.01);
    Shortlist shortlist = changing.shortlist(probe, 1);
    changing.remove("bo");
    assertThat(shortlist.decide(0.01)).isEqualTo(before);
  }

  @Test
  void anUnfitPictureIsRefusedAndIfInsistedOnNamesNoUnfitProbe() {
    Face dark = Face.ofCrop(Faults.levels(0.04, 0).apply(Fixtures.FACES.crop(2, 0)));
    assertThatExceptionOfType(EnrollmentException.class)
        .isThrownBy(() -> gallery.enroll("cy", dark))
        .satisfies(refusal -> assertThat(refusal.defects()).contains(Defect.TOO_DARK))
        .withMessageContaining(Defect.TOO_DARK.advice());
    assertThat(gallery.people()).doesNotContainKey("cy");

    gallery.enroll("cy", dark, Enrollment.standard().evenIfUnfit());
    assertThat(gallery.examine(dark, 1, 0.01).decision().reason())
        .isEqualTo(Decision.Reason.NO_FIT_PICTURE);
    assertThat(
            gallery.identify(Face.ofCrop(Faults.levels(0.04, 0).apply(Fixtures.FACES.crop(1, 0)))))
        .map(Match::person)
        .contains("bo");
  }
}
