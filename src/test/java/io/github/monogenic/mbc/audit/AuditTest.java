package io.github.monogenic.mbc.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Faults;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.Sittings;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditTest {
  private static final Enrollment UNCHECKED = Enrollment.standard().evenIfDuplicate().evenIfUnfit();
  private static final Audit CLEAN = new Audit(List.of(), List.of());

  private final Gallery gallery = Mbc.defaults().newGallery();

  @BeforeEach
  void enrolFourPeople() {
    for (int i = 0; i < 16; i++) {
      enroll("p" + i / 4, Sittings.frame(i / 4, i % 4));
    }
  }

  @Test
  void aSoundOrEmptyGalleryHasNoFindings() {
    assertThat(Audit.of(gallery)).isEqualTo(CLEAN);
    assertThat(Audit.of(Mbc.defaults().newGallery())).isEqualTo(CLEAN);
  }

  @Test
  void onePersonUnderTwoNamesIsOneDuplicate() {
    enroll("alias", Sittings.frame(2, 4));
    enroll("alias", Sittings.frame(2, 5));

    Audit audit = Audit.of(gallery);
    assertThat(audit.duplicates())
        .extracting(pair -> pair.first().person(), pair -> pair.second().person())
        .containsExactly(tuple("alias", "p2"));
    assertThat(audit.mislabelled()).isEmpty();
  }

  @Test
  void aMisfiledPictureIsNamedWithItsLikelyOwnerAndMakesNoDuplicate() {
    GalleryEntry misfiled = enroll("p0", Sittings.frame(1, 4));
    GalleryEntry stranger = enroll("p2", Sittings.frame(30, 0));

    Audit audit = Audit.of(gallery);
    assertThat(audit.mislabelled())
        .extracting(Audit.Mislabelled::entry, odd -> odd.resembles().map(GalleryEntry::person))
        .containsExactly(tuple(misfiled, Optional.of("p1")), tuple(stranger, Optional.empty()));
    assertThat(audit.duplicates()).isEmpty();
  }

  @Test
  void aMisfiledPictureMakesNoDuplicateEvenAmongFew() {
    enroll("ada", Sittings.frame(20, 0));
    GalleryEntry misfiled = enroll("ada", Sittings.frame(1, 4));

    Audit audit = Audit.of(gallery);
    assertThat(audit.mislabelled()).extracting(Audit.Mislabelled::entry).containsExactly(misfiled);
    assertThat(audit.duplicates()).isEmpty();
  }

  @Test
  void aSharedFaultIsNoDuplicate() {
    for (int person = 20; person < 24; person++) {
      enroll(
          "masked " + person,
          Faults.cover(Faults.mask(58), Faults.folded(200)).apply(Sittings.frame(person, 0)));
    }

    assertThat(Audit.of(gallery)).isEqualTo(CLEAN);
  }

  @Test
  void findsErrorsPlantedAmongRealPeopleAndFewOthers() throws IOException {
    Gallery real = Mbc.defaults().newGallery();
    DataSet faces = DataSet.read(RealFaces.path("att"), FaceLocator.cropped());
    Set<GalleryEntry> planted = new HashSet<>();
    // Of each five people of ten pictures, the first has two names, the second has a picture under
    // the third's name, and the fourth has only a picture under the fifth's.
    for (int i = 0; i < faces.size(); i++) {
      int place = i % 50;
      boolean misfiled = place == 10 || place == 30;
      if (place / 10 != 3 || misfiled) {
        String name = faces.get(misfiled ? i + 10 : i).person() + (place < 5 ? " again" : "");
        GalleryEntry entry = real.enroll(name, faces.get(i).face(), UNCHECKED);
        if (misfiled) {
          planted.add(entry);
        }
      }
    }

    Audit audit = Audit.of(real);
    assertThat(audit.duplicates())
        .hasSizeGreaterThanOrEqualTo(5)
        .allMatch(pair -> pair.second().person().equals(pair.first().person() + " again"));
    List<GalleryEntry> flagged =
        audit.mislabelled().stream().map(Audit.Mislabelled::entry).toList();
    assertThat(flagged).filteredOn(planted::contains).hasSizeGreaterThanOrEqualTo(14);
    assertThat(flagged).filteredOn(entry -> !planted.contains(entry)).hasSizeLessThan(12);
  }

  private GalleryEntry enroll(String person, GrayImage crop) {
    return gallery.enroll(person, Face.ofCrop(crop), UNCHECKED);
  }
}
