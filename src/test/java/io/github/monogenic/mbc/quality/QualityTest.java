package io.github.monogenic.mbc.quality;

import static io.github.monogenic.mbc.Faults.blur;
import static io.github.monogenic.mbc.Faults.box;
import static io.github.monogenic.mbc.Faults.cover;
import static io.github.monogenic.mbc.Faults.dots;
import static io.github.monogenic.mbc.Faults.enlarged;
import static io.github.monogenic.mbc.Faults.flat;
import static io.github.monogenic.mbc.Faults.jpeg;
import static io.github.monogenic.mbc.Faults.lenses;
import static io.github.monogenic.mbc.Faults.levels;
import static io.github.monogenic.mbc.Faults.light;
import static io.github.monogenic.mbc.Faults.mask;
import static io.github.monogenic.mbc.Faults.motion;
import static io.github.monogenic.mbc.Faults.noise;
import static io.github.monogenic.mbc.Faults.oval;
import static io.github.monogenic.mbc.Faults.overprint;
import static io.github.monogenic.mbc.Faults.pixelated;
import static io.github.monogenic.mbc.Faults.shaded;
import static io.github.monogenic.mbc.Faults.stripes;
import static io.github.monogenic.mbc.Faults.turned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class QualityTest {
  private static final SyntheticFaces FACES = new SyntheticFaces(11);
  private static final List<GrayImage> CROPS =
      IntStream.range(0, 8).mapToObj(person -> FACES.crop(person, 0)).toList();

  static Stream<Arguments> faults() {
    UnaryOperator<GrayImage> shrunk = face -> face.resize(24, 24);
    return Stream.of(
        arguments("24 pixels", shrunk, Defect.TOO_SMALL),
        arguments("defocus", blur(9), Defect.BLURRED),
        arguments("motion", motion(17, 0), Defect.BLURRED),
        arguments("enlargement", enlarged(18), Defect.BLURRED),
        arguments("darkness", levels(0.06, 0), Defect.TOO_DARK),
        arguments("glare", levels(3, 0), Defect.TOO_BRIGHT),
        arguments("haze", levels(0.08, 120), Defect.LOW_CONTRAST),
        arguments("a side shadow", sideShadow(), Defect.UNEVEN_LIGHT),
        arguments("sunglasses", cover(lenses(20, 13), shaded(20)), Defect.EYES_HIDDEN),
        arguments("a mask", cover(mask(58), shaded(170)), Defect.MOUTH_HIDDEN),
        arguments("a bar", cover(box(0, 0, 10, 112), flat(255)), Defect.COVERED),
        arguments("a sticker", cover(oval(30, 70, 16, 16), flat(20)), Defect.COVERED),
        arguments("blocks", pixelated(28), Defect.COVERED),
        arguments("stripes", overprint(stripes(10, 3, 40), flat(0), 0.2), Defect.PATTERNED),
        arguments("dots", overprint(dots(7, 1.6), flat(0), 0.2), Defect.PATTERNED),
        arguments("grain", noise(20), Defect.NOISY),
        arguments("a left turn", turned(270), Defect.TURNED),
        arguments("a right turn", turned(90), Defect.TURNED),
        arguments("a negative", levels(-1, 255), Defect.NOT_A_FACE));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faults")
  void aFaultIsNamedAndOnlyLightIsBlamedOnLight(
      String name, UnaryOperator<GrayImage> fault, Defect defect) {
    for (GrayImage crop : CROPS) {
      Quality quality = of(fault.apply(crop));
      assertThat(quality.defects())
          .as(name)
          .contains(defect)
          .allMatch(each -> each.ofLight() == defect.ofLight());
      assertThat(quality.score()).isLessThan(50);
      assertThat(quality.advice()).contains(defect.advice());
    }
  }

  @Test
  void everyDefectHasAFaultAboveAndFitsTheStoredBits() {
    assertThat(faults().map(fault -> fault.get()[2])).contains((Object[]) Defect.values());
    assertThat(Arrays.stream(Defect.values()).map(Defect::label))
        .startsWith(
            "too-small",
            "blurred",
            "too-dark",
            "too-bright",
            "low-contrast",
            "uneven-light",
            "eyes-hidden",
            "mouth-hidden",
            "covered",
            "patterned",
            "noisy",
            "turned",
            "not-a-face")
        .hasSizeLessThanOrEqualTo(16);
  }

  @Test
  void syntheticFacesAreFitAlsoAfterJpegAndThroughTheDetector() {
    for (int person = 0; person < 30; person++) {
      GrayImage crop = FACES.crop(person, person % 4);
      Face found = FaceDetector.standard().only(jpeg(75).apply(FACES.photo(person, person % 4)));
      for (Quality quality : List.of(of(crop), of(jpeg(75).apply(crop)), Quality.of(found))) {
        assertThat(quality.defects()).as("person %d", person).isEmpty();
        assertThat(quality.score()).isGreaterThanOrEqualTo(50);
        assertThat(quality.advice()).isEmpty();
      }
    }
  }

  @Test
  void aWholePhotoIsNoCrop() {
    for (int person = 0; person < 8; person++) {
      assertThat(of(FACES.photo(person, 0)).fit()).isFalse();
    }
  }

  @Test
  void theScoreFallsAsAFaultGrows() {
    for (GrayImage crop : CROPS) {
      assertFalling(Stream.of(1, 3, 5, 9).map(side -> blur(side).apply(crop)));
      assertFalling(Stream.of(0, 8, 16, 32).map(deviation -> noise(deviation).apply(crop)));
      assertFalling(Stream.of(112, 56, 36, 20).map(side -> crop.resize(side, side)));
      assertFalling(Stream.of(1.0, 0.25, 0.08).map(gain -> levels(gain, 0).apply(crop)));
    }
  }

  @Test
  void neitherEarlierFacesNorOtherThreadsChangeAQuality() {
    List<Quality> alone = CROPS.stream().map(QualityTest::of).toList();
    IntStream.range(0, 200)
        .parallel()
        .forEach(i -> assertThat(of(CROPS.get(i * 3 % 8))).isEqualTo(alone.get(i * 3 % 8)));
  }

  @Test
  void randomPicturesOfAnySizeAndRangeAreUnfit() {
    Random random = new Random(3);
    for (int i = 0; i < 300; i++) {
      int width = 3 + random.nextInt(30);
      float[] pixels = new float[width * (3 + random.nextInt(30))];
      double scale = i % 2 == 0 ? 60 : Math.pow(10, random.nextInt(60) - 30);
      for (int p = 0; p < pixels.length; p++) {
        pixels[p] = (float) (scale * (2 + random.nextGaussian()));
      }
      GrayImage image = GrayImage.of(width, pixels.length / width, pixels);
      assertThat(of(image.resize(8 + random.nextInt(200), 8 + random.nextInt(200))).fit())
          .as("picture %d", i)
          .isFalse();
    }
  }

  @Test
  void aQualityIsAnImmutableValue() {
    Set<Defect> defects = EnumSet.of(Defect.COVERED, Defect.BLURRED);
    Quality quality = new Quality(20, defects);
    defects.clear();
    assertThat(quality).isEqualTo(new Quality(20, Set.of(Defect.COVERED, Defect.BLURRED)));
    assertThat(quality.defects()).isUnmodifiable();
    assertThat(quality.advice())
        .isEqualTo(Defect.BLURRED.advice() + "; " + Defect.COVERED.advice());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Quality(101, Set.of()))
        .withMessageContaining("score");
  }

  private static UnaryOperator<GrayImage> sideShadow() {
    return light((x, y) -> 0.03 + 0.97 / (1 + Math.exp((58 - x) / 3)));
  }

  private static void assertFalling(Stream<GrayImage> worsening) {
    assertThat(worsening.map(crop -> -of(crop).score())).isSorted().doesNotHaveDuplicates();
  }

  private static Quality of(GrayImage crop) {
    return Quality.of(Face.ofCrop(crop));
  }
}
