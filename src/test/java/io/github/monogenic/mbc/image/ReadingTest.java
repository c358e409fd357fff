package io.github.monogenic.mbc.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
  private static final GrayImage FACE = Images.FACE;
  private static final BufferedImage GREY = FACE.toBufferedImage();
  private static final BufferedImage RGB = Images.as(BufferedImage.TYPE_3BYTE_BGR, FACE);

  /** The most that the best JPEG quality moves a pixel. */
  private static final int JPEG_LOSS = 2;

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "gif", "tiff", "pnm", "webp", "jpeg", "progressive"})
  void everyFormatGivesThePixelsInGreyAndInColour(String form) throws IOException {
    int loss = List.of("jpeg", "progressive").contains(form) ? JPEG_LOSS : 0;
    assertReads(Encoded.as(form, GREY), loss);
    assertReads(Encoded.as(form, RGB), loss);
    assertReads(Encoded.join(Encoded.as(form, RGB), Encoded.text("and a video clip")), loss);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "tiff"})
  void alphaAndSixteenBitsChangeNothing(String form) throws IOException {
    assertReads(Encoded.as(form, Images.as(BufferedImage.TYPE_4BYTE_ABGR, FACE)), 0);
    for (int space : new int[] {ColorSpace.CS_GRAY, ColorSpace.CS_sRGB}) {
      assertReads(Encoded.as(form, Images.deep(space, DataBuffer.TYPE_USHORT, FACE, 257)), 0);
    }
  }

  /**
   * The files are {@link Images#FACE} as libwebp saves it at quality 30, by two of its methods.
   * Beside each is what libwebp decodes from it.
   */
  @ParameterizedTest
  @ValueSource(strings = {"lossy-method-0.webp", "lossy-method-4.webp"})
  void lossyWebpIsDecodedAsLibwebpDoes(String name) throws IOException {
    assertThat(Images.meanDifference(resource(name), resource(name + ".png"))).isLessThan(0.5);
  }

  @Test
  void aColourJpegGivesItsLuma() throws IOException {
    BufferedImage tinted = Images.as(BufferedImage.TYPE_3BYTE_BGR, FACE);
    tinted.getRaster().setSamples(0, 0, 96, 120, 0, new int[96 * 120]);
    byte[] jpeg = Encoded.as("jpeg", tinted);
    byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    byte[] tagged =
        Encoded.withSegment(jpeg, 0xffe2, Encoded.join(Encoded.text("ICC_PROFILE\0\1\1"), profile));
    assertThat(Images.largestDifference(Encoded.read(jpeg), GrayImage.of(tinted)))
        .isLessThanOrEqualTo(JPEG_LOSS);
    assertThat(Encoded.read(tagged).toArray()).isEqualTo(Encoded.read(jpeg).toArray());
  }

  @Test
  void aCmykJpegIsNotTooBright() throws IOException {
    WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 96, 120, 4, null);
    for (int band = 0; band < 4; band++) {
      // JPEG stores ink inverted, so this is black ink alone.
      GrayImage paper = band < 3 ? Images.of(96, 120, (x, y) -> 255) : FACE;
      inks.setSamples(0, 0, 96, 120, band, paper.toArray());
    }
    byte[] jpeg = Encoded.write("jpeg", new IIOImage(inks, null, null));
    assertReads(Encoded.withSegment(jpeg, 0xffee, Encoded.text("Adobe\0d\0\0\0\0\0")), JPEG_LOSS);
  }

  @Test
  void harmlessFaultsInAJpegAreForgiven() throws IOException {
    byte[] jpeg = Encoded.as("jpeg", RGB);
    assertReads(Encoded.insert(jpeg, jpeg.length - 2, new byte[40]), JPEG_LOSS);
    assertReads(Encoded.insert(jpeg, Encoded.find(jpeg, 0xffdb), new byte[2]), JPEG_LOSS);
    assertReads(Encoded.withSegment(jpeg, 0xffe1, Encoded.text("Exif\0\0MM broken")), JPEG_LOSS);
    assertReads(
        Encoded.withSegment(jpeg, 0xffe2, Encoded.text("ICC_PROFILE\0\1\1broken")), JPEG_LOSS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "bmp", "tiff", "pnm"})
  void oneBitIsBlackAndWhite(String form) throws IOException {
    GrayImage bits = Images.of(13, 9, (x, y) -> x > y ? 1 : 0);
    byte[] file =
        form.equals("pnm")
            ? pbm(bits)
            : Encoded.as(form, Images.as(BufferedImage.TYPE_BYTE_BINARY, bits));
    assertThat(Encoded.read(file).toArray())
        .isEqualTo(Images.of(13, 9, (x, y) -> x > y ? 255 : 0).toArray());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
  void everyOrientationIsUndoneInEveryFormatThatHasOne(int orientation) throws IOException {
    GrayImage stored = stored(orientation);
    BufferedImage image = stored.toBufferedImage();
    byte[] exif =
        Encoded.exif(
            orientation, orientation % 2 == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    byte[] prefixed = Encoded.join(Encoded.text("Exif\0\0"), exif);
    BufferedImage deep = Images.deep(ColorSpace.CS_GRAY, DataBuffer.TYPE_USHORT, stored, 257);
    assertReads(Encoded.withSegment(Encoded.as("jpeg", image), 0xffe1, prefixed), JPEG_LOSS);
    assertReads(Encoded.withChunk(Encoded.as("png", deep), "eXIf", exif), 0);
    assertReads(WebpFiles.lossless(stored, exif), 0);
    assertReads(WebpFiles.lossless(stored, prefixed), 0);
    assertReads(Encoded.tiff(image, BaselineTIFFTagSet.TAG_ORIENTATION, orientation), 0);
  }

  @Test
  void aThumbnailsOrientationIsNotTheImages() throws IOException {
    byte[] turned = Encoded.exif(6, ByteOrder.BIG_ENDIAN);
    ByteBuffer exif = ByteBuffer.allocate(44).put(turned).putInt(22, 26).put(turned, 8, 18);
    exif.putShort(10, (short) BaselineTIFFTagSet.TAG_RESOLUTION_UNIT);
    assertReads(Encoded.withChunk(Encoded.as("png", GREY), "eXIf", exif.array()), 0);
  }

  @Test
  void aStreamStaysOpenAndMayTrickle() throws IOException {
    InputStream stream =
        new ByteArrayInputStream(Encoded.as("png", GREY)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, 3));
          }

          @Override
          public void close() {
            throw new AssertionError("closed");
          }
        };
    assertThat(GrayImage.read(stream, "upload").toArray()).isEqualTo(FACE.toArray());
  }

  @Test
  void aFileIsReadByItsContentOnAnyFileSystem(@TempDir Path folder) throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", true))) {
      for (Path file : List.of(folder.resolve("A png.JPG"), zip.getPath("face"))) {
        Files.write(file, Encoded.as("png", GREY));
        assertThat(GrayImage.read(file).toArray()).isEqualTo(FACE.toArray());
      }
    }
  }

  /** What a camera stores, by the sides that EXIF says its first row and column show. */
  private static GrayImage stored(int orientation) {
    boolean sideways = orientation >= 5 && orientation <= 8;
    return Images.of(
        sideways ? 120 : 96,
        sideways ? 96 : 120,
        (column, row) -> {
          int x = (int) column;
          int y = (int) row;
          return switch (orientation) {
            case 2 -> FACE.at(95 - x, y); // top, right
            case 3 -> FACE.at(95 - x, 119 - y); // bottom, right
            case 4 -> FACE.at(x, 119 - y); // bottom, left
            case 5 -> FACE.at(y, x); // left, top
            case 6 -> FACE.at(95 - y, x); // right, top
            case 7 -> FACE.at(95 - y, 119 - x); // right, bottom
            case 8 -> FACE.at(y, 119 - x); // left, bottom
            default -> FACE.at(x, y);
          };
        });
  }

  private static GrayImage resource(String name) throws IOException {
    try (InputStream in = ReadingTest.class.getResourceAsStream("/images/" + name)) {
      return GrayImage.read(in, name);
    }
  }

  private static byte[] pbm(GrayImage white) {
    StringBuilder text = new StringBuilder("P1\n" + white.width() + " " + white.height() + "\n");
    for (float value : white.toArray()) {
      text.append(value > 0 ? "0 " : "1 ");
    }
    return Encoded.text(text.toString());
  }

  private static void assertReads(byte[] file, int loss) throws IOException {
    assertThat(Images.largestDifference(Encoded.read(file), FACE)).isLessThanOrEqualTo(loss);
  }
}
