package io.github.monogenic.mbc.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Real photos as they reach an enrolment desk: turned, with a second portrait, or of two people.
 */
class AwkwardPhotosTest {
  private static final FaceDetector DETECTOR = FaceDetector.standard();
  private static final int PEOPLE = 16;

  @ParameterizedTest
  @ValueSource(strings = {"london", "imm", "caltech"})
  void aTurnedPhotoGivesNoFalseFace(String set) throws IOException {
    for (GrayImage photo : firstPhotos(set)) {
      assertThat(DETECTOR.find(photo)).isNotEmpty();
      for (int degrees = 90; degrees < 360; degrees += 90) {
        GrayImage turned = photo.turned(degrees);
        assertThatThrownBy(() -> DETECTOR.only(turned)).hasMessageContaining("turn it");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"london", "imm", "caltech"})
  void aFaintSecondPortraitIsPassedOverButASecondPersonIsNot(String set) throws IOException {
    List<GrayImage> photos = firstPhotos(set);
    for (int i = 0; i < photos.size(); i++) {
      GrayImage photo = photos.get(i);
      GrayImage other = photos.get((i + 1) % photos.size());
      assertThat(DETECTOR.only(Photos.withFaintCopy(photo, 0.8)).box().x())
          .isLessThan(photo.width());
      double scale =
          (double) DETECTOR.only(photo).box().width() / DETECTOR.only(other).box().width();
      GrayImage couple =
          Photos.drawn(
              3 * photo.width(),
              2 * photo.height(),
              pen -> {
                pen.drawImage(photo.toBufferedImage(), 0, 0, null);
                pen.drawImage(
                    other.toBufferedImage(),
                    Photos.placing(other, 2 * photo.width(), photo.height(), scale, 0),
                    null);
              });
      assertThatThrownBy(() -> DETECTOR.only(couple)).hasMessageContaining("ambiguous");
    }
  }

  private static List<GrayImage> firstPhotos(String set) throws IOException {
    List<GrayImage> photos = new ArrayList<>();
    try (Stream<Path> people = Files.list(RealFaces.path(set))) {
      for (Path person : people.filter(Files::isDirectory).sorted().limit(PEOPLE).toList()) {
        try (Stream<Path> files = Files.list(person)) {
          photos.add(GrayImage.read(files.sorted().findFirst().orElseThrow()));
        }
      }
    }
    return photos;
  }
}
