package io.github.monogenic.mbc.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.work.Workers;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.geom.AffineTransform;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaceDetectorTest {
  private static final SyntheticFaces PEOPLE = new SyntheticFaces(1);
  private static final FaceDetector DETECTOR = FaceDetector.standard();

  @ParameterizedTest
  @CsvSource({"40, 0", "100, 0", "100, 15", "100, -15", "400, 0"})
  void findsTheEyesAtAnyWidthAndTilt(int width, int degrees) {
    for (int person = 0; person < 5; person++) {
      GrayImage photo = PEOPLE.photo(person, 0);
      Eyes truth = PEOPLE.eyes(person, 0);
      double scale = (double) width / Face.ofEyes(photo, truth).box().width();
      double tilt =
          Math.toDegrees(Math.asin((truth.right().y() - truth.left().y()) / truth.distance()));
      AffineTransform move = Photos.placing(photo, 400, 400, scale, degrees - tilt);
      Eyes found = DETECTOR.only(Photos.moved(photo, move, 800, 800)).eyes().orElseThrow();
      double allowed = 0.12 * scale * truth.distance();
      assertThat(Photos.miss(found.left(), truth.left(), move)).isLessThan(allowed);
      assertThat(Photos.miss(found.right(), truth.right(), move)).isLessThan(allowed);
    }
  }

  @Test
  void aFoundFaceMatchesItsCropItsEyesAndTheFaceFoundInItsCrop() {
    Gallery gallery = Mbc.defaults().newGallery();
    for (int person = 0; person < 8; person++) {
      gallery.enroll("p" + person, DETECTOR.only(PEOPLE.photo(person, 0)));
    }
    for (int person = 0; person < 8; person++) {
      GrayImage crop = PEOPLE.crop(person, 0);
      Face byEyes = Face.ofEyes(PEOPLE.photo(person, 0), PEOPLE.eyes(person, 0));
      for (Face face : List.of(Face.ofCrop(crop), byEyes, DETECTOR.only(crop))) {
        assertThat(gallery.identify(face).orElseThrow().person()).isEqualTo("p" + person);
      }
    }
  }

  @Test
  void listsEveryFaceLargestFirstOnAnyNumberOfThreads() {
    GrayImage group = pair(0.5);
    List<Face> faces = DETECTOR.find(group);
    assertThat(faces).hasSize(2);
    assertThat(faces.get(0).box().x()).isGreaterThan(faces.get(1).box().x());
    assertThat(FaceDetector.standard(Workers.of(3)).find(group).stream().map(Face::eyes))
        .isEqualTo(faces.stream().map(Face::eyes).toList());
    assertThat(Cascade.frontalFaces().boxes(group)).hasSize(2);
  }

  @Test
  void oneFaceIsChosenByAStatedRule() {
    GrayImage group = pair(0.5);
    List<Face> faces = DETECTOR.find(group);
    assertThat(DETECTOR.only(group).box()).isEqualTo(faces.get(0).box());
    assertThat(DETECTOR.central(group).box()).isEqualTo(faces.get(1).box());
    assertThatThrownBy(() -> DETECTOR.only(pair(0.9))).hasMessageContaining("ambiguous");
  }

  @Test
  void ofTwoPortraitsOfOnePersonTheBetterIsTaken() {
    for (int person = 0; person < 5; person++) {
      GrayImage scan = Photos.withFaintCopy(PEOPLE.photo(person, 0), 1.05);
      assertThat(DETECTOR.find(scan)).hasSize(2);
      assertThat(DETECTOR.only(scan).box().x()).isLessThan(320);
    }
  }

  @ParameterizedTest
  @CsvSource({"90, anticlockwise by 90", "180, by 180", "270, it clockwise by 90"})
  void aTurnedPhotoIsRefusedWithTheTurnThatItNeeds(int degrees, String hint) {
    for (int person = 0; person < 5; person++) {
      GrayImage photo = PEOPLE.photo(person, 0).turned(degrees);
      assertThat(DETECTOR.find(photo)).isEmpty();
      assertThatThrownBy(() -> DETECTOR.only(photo))
          .isInstanceOf(NoFaceException.class)
          .hasMessageContaining(hint);
      assertThatThrownBy(() -> DETECTOR.central(photo)).hasMessageContaining(hint);
    }
  }

  @Test
  void smallFacesCanBeLeftOut() {
    List<Face> faces = DETECTOR.find(pair(0.5));
    Cascade large = Cascade.frontalFaces().smallest(faces.get(0).box().width());
    assertThat(FaceDetector.standard(large).find(pair(0.5)))
        .singleElement()
        .satisfies(face -> assertThat(face.box().x()).isGreaterThan(640));
  }

  @Test
  void aFaceWithAnEyeCutOffIsLeftOut() {
    GrayImage photo = PEOPLE.photo(0, 0);
    int eye = (int) PEOPLE.eyes(0, 0).right().x();
    assertThat(DETECTOR.find(photo.crop(new Box(0, 0, eye - 5, 240)))).isEmpty();
  }

  @Test
  void exposureDoesNotMatter() {
    GrayImage photo = PEOPLE.photo(0, 0);
    float[] dim = photo.toArray();
    for (int i = 0; i < dim.length; i++) {
      dim[i] /= 256;
    }
    assertThat(DETECTOR.only(GrayImage.of(320, 240, dim)).eyes())
        .isEqualTo(DETECTOR.only(photo).eyes());
  }

  @Test
  void noiseGradientsAndTextHaveNoFace() {
    Random random = new Random(5);
    for (int grain = 1; grain <= 16; grain *= 2) {
      byte[] noise = new byte[640 / grain * (480 / grain)];
      random.nextBytes(noise);
      assertThat(DETECTOR.find(GrayImage.of(640 / grain, 480 / grain, noise).resize(640, 480)))
          .isEmpty();
      int size = 12 + 3 * grain;
      assertThat(
              DETECTOR.find(
                  Photos.drawn(
                      640,
                      480,
                      pen -> {
                        pen.setPaint(
                            new GradientPaint(0, 0, Color.BLACK, 5f * size, 90, Color.WHITE, true));
                        pen.fillRect(0, 0, 640, 480);
                      })))
          .isEmpty();
      assertThat(
              DETECTOR.find(
                  Photos.drawn(
                      640,
                      480,
                      pen -> {
                        pen.setColor(Color.BLACK);
                        pen.setFont(new Font(Font.SERIF, Font.PLAIN, size));
                        for (int y = size; y < 480; y += size) {
                          pen.drawString(
                              "Pack my box with five dozen liquor jugs. ".repeat(4), -y, y);
                        }
                      })))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 500", "500, 3", "39, 39", "640, 480"})
  void aBlankOfAnyShapeHasNoFace(int width, int height) {
    GrayImage blank = GrayImage.of(width, height, new byte[width * height]);
    assertThatThrownBy(() -> DETECTOR.central(blank)).isInstanceOf(NoFaceException.class);
  }

  @Test
  void fiftyMegapixelsFitInHalfAGigabyte() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx512m",
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Large.class.getName())
            .redirectErrorStream(true)
            .start();
    byte[] output = process.getInputStream().readAllBytes();
    assertThat(process.waitFor()).isZero();
    assertThat(output).asString().isEqualToIgnoringNewLines("1");
  }

  /** A face in the middle at some scale, and another person at full size to its right. */
  private static GrayImage pair(double scale) {
    GrayImage photo = PEOPLE.photo(0, 0);
    return Photos.drawn(
        960,
        240,
        pen -> {
          pen.drawImage(photo.toBufferedImage(), Photos.placing(photo, 480, 120, scale, 0), null);
          pen.drawImage(PEOPLE.photo(1, 0).toBufferedImage(), 640, 0, null);
        });
  }

  static final class Large {
    private Large() {}

    public static void main(String[] args) {
      GrayImage photo = PEOPLE.photo(0, 0);
      GrayImage large = Photos.moved(photo, Photos.placing(photo, 6000, 5000, 3, 0), 8192, 6144);
      System.out.println(DETECTOR.find(large).size());
    }
  }
}
