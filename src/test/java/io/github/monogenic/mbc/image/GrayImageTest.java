package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrayImageTest {
  @Test
  void arraysAreCopiedInAndOut() {
    byte[] bytes = {0, 1, (byte) 200, 3, 4, 5};
    float[] floats = {-1.5f, 1e9f};
    GrayImage narrow = GrayImage.of(3, 2, bytes);
    GrayImage wide = GrayImage.of(1, 2, floats);
    bytes[2] = 0;
    floats[0] = 0;
    wide.toArray()[1] = 0;
    assertThat(narrow.toArray()).containsExactly(0, 1, 200, 3, 4, 5);
    assertThat(narrow.at(0, 1)).isEqualTo(3);
    assertThat(wide.toArray()).containsExactly(-1.5f, 1e9f);
  }

  @Test
  void badArraysAreRefusedByCause() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GrayImage.of(2, 2, new float[] {0, 0, Float.NaN, 0}))
        .withMessage("the pixel at 0,1 is NaN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GrayImage.of(2, 2, new byte[12]))
        .withMessage("a 2x2 image has 4 pixels, not 12");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GrayImage.of(-2, -2, new byte[4]))
        .withMessageContaining("-2x-2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Images.FACE.resize(65_536, 65_536))
        .withMessageContaining("limit");
  }

  @Test
  void cropsTakeTheirBox() {
    Box box = new Box(1, 1, 2, 2);
    byte[] bytes = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    assertThat(GrayImage.of(3, 3, bytes).crop(box).toArray()).containsExactly(4, 5, 7, 8);
    assertThat(Images.of(3, 3, (x, y) -> 3 * y + x).crop(box).toArray())
        .containsExactly(4, 5, 7, 8);
  }

  @Test
  void bufferedImagesAreRoundedAndClipped() {
    GrayImage image = GrayImage.of(5, 1, new float[] {-9, 1.4f, 127.6f, 300, 1e20f});
    assertThat(GrayImage.of(image.toBufferedImage()).toArray())
        .containsExactly(0, 1, 128, 255, 255);
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_BGR,
        BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_INT_ARGB_PRE, BufferedImage.TYPE_3BYTE_BGR,
        BufferedImage.TYPE_4BYTE_ABGR, BufferedImage.TYPE_USHORT_GRAY
      })
  void greyKeepsItsValuesInAnyTypeAndInASubimage(int type) {
    BufferedImage image = Images.as(type, Images.FACE);
    assertThat(GrayImage.of(image).toArray()).isEqualTo(Images.FACE.toArray());
    assertThat(GrayImage.of(image.getSubimage(5, 7, 20, 30)).toArray())
        .isEqualTo(Images.FACE.crop(new Box(5, 7, 20, 30)).toArray());
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_INT_BGR, BufferedImage.TYPE_3BYTE_BGR,
        BufferedImage.TYPE_USHORT_565_RGB, BufferedImage.TYPE_BYTE_INDEXED
      })
  void coloursAreWeighted(int type) {
    BufferedImage image = new BufferedImage(3, 1, type);
    image.setRGB(0, 0, 3, 1, new int[] {0xffff0000, 0xff00ff00, 0xff0000ff}, 0, 3);
    assertThat(GrayImage.of(image).toArray()).containsExactly(76, 150, 29);
  }

  @Test
  void transparencyIsWhiteWhateverItHides() {
    int[] argb = {0x00333333, 0x33323232, 0xff333333};
    IndexColorModel palette = new IndexColorModel(8, 3, argb, 0, true, -1, DataBuffer.TYPE_BYTE);
    for (BufferedImage image :
        List.of(
            new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB),
            new BufferedImage(3, 1, BufferedImage.TYPE_4BYTE_ABGR_PRE),
            new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_INDEXED, palette))) {
      image.setRGB(0, 0, 3, 1, argb, 0, 3);
      assertThat(GrayImage.of(image).toArray()).containsExactly(255, 214, 51);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 4", "1, 16", "1, 64", "1, 256", "2, 16", "4, 1", "4, 0.003921569"})
  void deepSamplesAreScaledFromTheBitsInUse(int dataType, double gain) {
    GrayImage bright = Images.of(16, 15, (x, y) -> 16 * x + y);
    GrayImage image = GrayImage.of(Images.deep(ColorSpace.CS_GRAY, dataType, bright, gain));
    assertThat(Images.largestDifference(image, bright)).isLessThan(1);
  }

  @Test
  void aDarkImageWidenedTo16BitsStaysAsItWas() {
    GrayImage dark = Images.of(8, 8, (x, y) -> x + y);
    BufferedImage wide = Images.deep(ColorSpace.CS_sRGB, DataBuffer.TYPE_USHORT, dark, 257);
    assertThat(GrayImage.of(wide).toArray()).isEqualTo(dark.toArray());
  }

  @Test
  void sixteenBitsKeepDetailFinerThanEight() {
    BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
    image.getRaster().setPixels(0, 0, 2, 1, new int[] {40_000, 40_001});
    assertThat(GrayImage.of(image).toArray()).containsExactly(40_000 / 257f, 40_001 / 257f);
  }

  @Test
  void nanSamplesAreRefused() {
    BufferedImage image = Images.deep(ColorSpace.CS_GRAY, DataBuffer.TYPE_FLOAT, Images.FACE, 1);
    image.getRaster().setSample(3, 4, 0, Float.NaN);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GrayImage.of(image))
        .withMessageContaining("NaN");
  }
}
