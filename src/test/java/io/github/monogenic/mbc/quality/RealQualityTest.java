package io.github.monogenic.mbc.quality;

import static io.github.monogenic.mbc.Faults.box;
import static io.github.monogenic.mbc.Faults.cover;
import static io.github.monogenic.mbc.Faults.flat;
import static io.github.monogenic.mbc.Faults.folded;
import static io.github.monogenic.mbc.Faults.grid;
import static io.github.monogenic.mbc.Faults.hand;
import static io.github.monogenic.mbc.Faults.hat;
import static io.github.monogenic.mbc.Faults.jpeg;
import static io.github.monogenic.mbc.Faults.lenses;
import static io.github.monogenic.mbc.Faults.mask;
import static io.github.monogenic.mbc.Faults.overprint;
import static io.github.monogenic.mbc.Faults.printed;
import static io.github.monogenic.mbc.Faults.scarf;
import static io.github.monogenic.mbc.Faults.stripes;
import static io.github.monogenic.mbc.Faults.text;
import static io.github.monogenic.mbc.Faults.turned;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RealQualityTest {
  private static final FaceLocator DETECTED = photo -> FaceDetector.standard().find(photo).get(0);

  @ParameterizedTest
  @CsvSource({
    "att,false",
    "yale-cropped,false",
    "lists/yaleb-frontal.csv,false",
    "yale,true",
    "london,true",
    "imm,true",
    "caltech,true"
  })
  void everybodysFirstPictureIsFit(String set, boolean photos) throws IOException {
    assertThat(firsts(set, photos ? DETECTED : FaceLocator.cropped()))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(Quality.of(file.face()).defects()).isEmpty());
  }

  @ParameterizedTest
  @CsvSource({"att,0.98", "yale-cropped,0.98", "lists/yaleb-subset1.csv,0.98", "spoilt/clean,1"})
  void ordinaryPicturesAreFit(String set, double least) throws IOException {
    assertThat(shareFit(crops(set))).isGreaterThanOrEqualTo(least);
  }

  @Test
  void mostFacesInTheWildAreFit() throws IOException {
    DataSet lfw = DataSet.read(RealFaces.path("lfw"), FaceLocator.box(new Box(77, 77, 96, 104)));
    assertThat(shareFit(everyTenth(lfw).map(FaceFile::face))).isGreaterThan(0.92);
  }

  /** The gain that over-exposes light skin leaves the darkest well exposed, and those stay fit. */
  @ParameterizedTest
  @CsvSource({
    "sunglasses,EYES_HIDDEN,100",
    "mask,MOUTH_HIDDEN,100",
    "half-painted,MOUTH_HIDDEN,100",
    "side-bars,COVERED,100",
    "tiny,TOO_SMALL,100",
    "blurred,BLURRED,100",
    "dark,TOO_DARK,100",
    "overexposed,TOO_BRIGHT,90"
  })
  void spoiltPicturesAreRefusedForTheirFault(String kind, Defect defect, int least)
      throws IOException {
    assertThat(
            crops("spoilt/" + kind)
                .filter(face -> Quality.of(face).defects().contains(defect))
                .count())
        .isGreaterThanOrEqualTo(least);
  }

  @ParameterizedTest
  @ValueSource(strings = {"london", "imm", "caltech", "yale"})
  void wholePhotosAreNoCrops(String set) throws IOException {
    assertThat(shareFit(firsts(set, FaceLocator.cropped()).stream().map(FaceFile::face)))
        .isLessThan(0.05);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lists/yaleb-subset4.csv", "lists/yaleb-subset5.csv"})
  void harshLightIsBlamedOnTheLight(String set) throws IOException {
    List<Defect> defects =
        everyTenth(DataSet.read(RealFaces.path(set), FaceLocator.cropped()))
            .flatMap(file -> Quality.of(file.face()).defects().stream())
            .toList();
    assertThat(defects.stream().filter(Defect::ofLight).count())
        .isGreaterThan(defects.size() * 9L / 10);
  }

  @ParameterizedTest
  @ValueSource(ints = {90, 180, 270})
  void aTurnedFaceIsCalledTurned(int angle) throws IOException {
    assertThat(
            cleanFaces().stream()
                .map(turned(angle))
                .filter(face -> Quality.of(Face.ofCrop(face)).defects().contains(Defect.TURNED))
                .count())
        .isGreaterThanOrEqualTo(46);
  }

  @Test
  void drawnCoversAndPatternsAreRefused() throws IOException {
    List<GrayImage> faces = cleanFaces();
    List<UnaryOperator<GrayImage>> faults =
        List.of(
            cover(mask(60), folded(90)),
            cover(mask(66), printed(130, 50, 3)),
            cover(scarf(74), flat(30)),
            cover(hat(30), flat(60)),
            cover(hand(56, 86), flat(230)),
            cover(lenses(17, 11), flat(12)),
            cover(box(6, 27, 106, 49), folded(70)),
            overprint(lenses(21, 14), flat(0), 0.8),
            overprint(grid(12, 1), flat(0), 0.2),
            overprint(stripes(9, 3, 60), flat(0), 0.2),
            overprint(text(10, 0, 112), flat(0), 0.3),
            jpeg(3));
    for (int i = 0; i < faults.size(); i++) {
      assertThat(shareFit(faces.stream().map(faults.get(i)).map(Face::ofCrop)))
          .as("fault %d", i)
          .isLessThanOrEqualTo(0.02);
    }
  }

  @Test
  void aFrontalPictureScoresAboveATurnedHead() throws IOException {
    List<FaceFile> imm = DataSet.read(RealFaces.path("imm"), DETECTED);
    assertThat(
            IntStream.range(0, 20)
                .filter(
                    person ->
                        Quality.of(imm.get(6 * person).face()).score()
                            > Quality.of(imm.get(6 * person + 2).face()).score())
                .count())
        .isGreaterThanOrEqualTo(18);
  }

  private static List<GrayImage> cleanFaces() throws IOException {
    return firsts("spoilt/clean", FaceLocator.cropped()).stream()
        .map(file -> file.face().render(Framing.STANDARD))
        .toList();
  }

  private static Stream<Face> crops(String set) throws IOException {
    return DataSet.read(RealFaces.path(set), FaceLocator.cropped()).stream().map(FaceFile::face);
  }

  private static List<FaceFile> firsts(String set, FaceLocator locator) throws IOException {
    Set<String> seen = new HashSet<>();
    return DataSet.read(RealFaces.path(set), locator).stream()
        .filter(file -> seen.add(file.person()))
        .toList();
  }

  private static Stream<FaceFile> everyTenth(DataSet set) {
    return IntStream.range(0, set.size() / 10).mapToObj(i -> set.get(10 * i));
  }

  private static double shareFit(Stream<Face> faces) {
    return faces.mapToInt(face -> Quality.of(face).fit() ? 1 : 0).average().orElseThrow();
  }
}
