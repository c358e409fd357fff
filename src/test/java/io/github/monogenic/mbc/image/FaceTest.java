package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaceTest {
  private static final Framing FRAMING = new Framing(40, 50, 0.5, 0.4, 1.2);

  @Test
  void aCropOfTheRightSizeIsUntouched() {
    GrayImage image = Images.noise(40, 50);
    assertThat(Face.ofCrop(image).render(FRAMING)).isSameAs(image);
  }

  @Test
  void aBoxIsItsCrop() {
    Box box = new Box(7, 9, 80, 100);
    Face face = Face.ofBox(Images.FACE, box);
    assertThat(face.render(FRAMING).toArray())
        .isEqualTo(Images.FACE.crop(box).resize(40, 50).toArray());
    assertThat(face.box()).isEqualTo(box);
    assertThat(face.eyes()).isEmpty();
  }

  @Test
  void levelEyesGiveTheSameFaceAsTheirBox() {
    Eyes eyes = eyes(27.5, 53.5, 67.5, 53.5);
    GrayImage boxed =
        Face.ofBox(Images.FACE, new Box(8, 6, 80, 120 - 6))
            .render(new Framing(40, 57, 0.5, 0.5, 1));
    GrayImage eyed = Face.ofEyes(Images.FACE, eyes).render(new Framing(40, 57, 0.5, 24 / 57.0, 1));
    Box inner = new Box(2, 2, 36, 53);
    assertThat(Images.largestDifference(boxed.crop(inner), eyed.crop(inner))).isLessThan(1e-3);
  }

  @Test
  void theBoxAroundEyesIsTheStandardFraming() {
    Framing standard = Framing.STANDARD;
    Box box = Face.ofEyes(Images.noise(300, 300), eyes(100, 120, 200, 120)).box();
    assertThat(box.width() * standard.eyeSpan()).isCloseTo(100, within(1.0));
    assertThat(box.x() + box.width() / 2.0).isCloseTo(150.5, within(1.0));
    assertThat(box.y() + box.height() * standard.eyeLevel()).isCloseTo(120.5, within(1.0));
  }

  @ParameterizedTest
  @CsvSource({"0, 20", "15, 20", "-15, 9", "44, 31", "-44, 60", "8, 300"})
  void aTurnedPatternComesOutUprightWithoutItsFineStripes(double degrees, double distance) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    double scale = distance / 20;
    int side = (int) (6 * distance);
    double middle = side / 2.0;
    DoubleBinaryOperator pattern =
        (u, v) -> 100 + u + 2 * v + 20 * Math.cos(u / 3) * Math.sin(v / 4);
    GrayImage photo =
        Images.of(
            side,
            side,
            (x, y) -> {
              double u = ((x - middle) * cos + (y - middle) * sin) / scale;
              double v = ((y - middle) * cos - (x - middle) * sin) / scale / 1.2;
              double stripes = scale >= 3 ? 30 * (Math.cos(2.9 * x) + Math.cos(2.9 * y)) : 0;
              return pattern.applyAsDouble(u, v) + stripes;
            });
    Eyes eyes = eyes(middle, middle, middle + distance * cos, middle + distance * sin);
    GrayImage expected = Images.of(40, 50, (u, v) -> pattern.applyAsDouble(u - 9.5, v - 19.5));
    assertThat(Images.largestDifference(Face.ofEyes(photo, eyes).render(FRAMING), expected))
        .isLessThan(0.6);
  }

  @Test
  void eyesInEitherOrderAreTheSame() {
    assertThat(eyes(70, 52, 30, 50)).isEqualTo(eyes(30, 50, 70, 52));
    assertThat(eyes(70, 52, 30, 50).left()).isEqualTo(new Point(30, 50));
  }

  @Test
  void beyondTheImageItsEdgeRepeats() {
    GrayImage ramp = Images.of(30, 30, (x, y) -> x + 100 * y);
    GrayImage face = Face.ofEyes(ramp, eyes(0, 5, 29, 5)).render(FRAMING);
    assertThat(face.at(0, 0)).isCloseTo(0, within(0.01f));
    assertThat(face.at(39, 49)).isCloseTo(2929, within(0.01f));
  }

  @Test
  void anyPlausibleEyesRenderInAnyFraming() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      double x = 30 * random.nextDouble();
      double y = 50 + 20 * random.nextDouble();
      double across = 4 + 45 * random.nextDouble();
      Eyes eyes = eyes(x, y, x + across, y + across * (2 * random.nextDouble() - 1));
      Framing framing =
          new Framing(
              2 + random.nextInt(40),
              2 + random.nextInt(40),
              0.1 + 0.9 * random.nextDouble(),
              random.nextDouble(),
              0.25 + 2 * random.nextDouble());
      GrayImage face = Face.ofEyes(Images.FACE, eyes).render(framing);
      GrayImage grey = Images.of(framing.width(), framing.height(), (u, v) -> 128);
      assertThat(Images.largestDifference(face, grey)).isLessThan(160);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "30, 50, 96, 50, inside the 96x120 image",
    "30, -1, 60, 5, inside",
    "0.3, 0.4, 0.7, 0.4, in pixels",
    "30, 50, 30, 50, apart",
    "50, 30, 52, 70, x and y swapped"
  })
  void implausibleEyesAreRefused(double x1, double y1, double x2, double y2, String cause) {
    Eyes eyes = eyes(x1, y1, x2, y2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Face.ofEyes(Images.FACE, eyes))
        .withMessageContainingAll(eyes.toString(), cause);
  }

  @ParameterizedTest
  @CsvSource({
    "-1, 0, 20, 20, '-1,0,20,20 reaches outside the 96x120 image'",
    "0, 101, 20, 20, outside",
    "2147483647, 0, 20, 20, outside",
    "0, 0, 7, 20, too small",
    "0, 0, 0, 20, positive"
  })
  void badBoxesAreRefused(int x, int y, int width, int height, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Face.ofBox(Images.FACE, new Box(x, y, width, height)))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 77, 255})
  void aFlatFaceIsRefusedThoughResamplingRounds(double grey) {
    GrayImage image = Images.of(999, 777, (x, y) -> x == 998 ? 9 : grey);
    for (Face face :
        List.of(
            Face.ofBox(image, new Box(0, 0, 901, 703)),
            Face.ofEyes(image, eyes(200, 300, 401, 333)))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> face.render(FRAMING))
          .withMessageContaining("flat");
    }
  }

  @Test
  void valuesOutOfRangeAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Point(1, Double.NaN))
        .withMessageContaining("NaN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Framing(112, 112, 46, 0.3, 1))
        .withMessageContainingAll("eye span", "46");
  }

  private static Eyes eyes(double x1, double y1, double x2, double y2) {
    return new Eyes(new Point(x1, y1), new Point(x2, y2));
  }
}
