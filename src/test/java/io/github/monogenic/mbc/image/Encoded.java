package io.github.monogenic.mbc.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import javax.imageio.plugins.tiff.TIFFTag;
import javax.imageio.plugins.tiff.TIFFTagSet;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Image files in memory, as cameras and editors write them. */
final class Encoded {
  private Encoded() {}

  static GrayImage read(byte[] file) throws IOException {
    return GrayImage.read(new ByteArrayInputStream(file), "the.file");
  }

  /** In an ImageIO format, or as progressive (JPEG), or webp. JPEG is at its best quality. */
  static byte[] as(String form, BufferedImage image) throws IOException {
    return form.equals("webp")
        ? WebpFiles.lossless(GrayImage.of(image), new byte[0])
        : write(form, new IIOImage(image, null, null));
  }

  static byte[] write(String form, IIOImage image) throws IOException {
    String format = form.equals("progressive") ? "jpeg" : form;
    ImageWriter writer = null;
    for (var writers = ImageIO.getImageWritersByFormatName(format); writers.hasNext(); ) {
      writer = writers.next(); // the last is the JDK's, which also writes bare rasters
    }
    ImageWriteParam param = writer.getDefaultWriteParam();
    if (format.equals("jpeg")) {
      param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      param.setCompressionQuality(1);
    }
    if (form.equals("progressive")) {
      param.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, image, param);
    }
    writer.dispose();
    return bytes.toByteArray();
  }

  static byte[] tiff(BufferedImage image, int tag, int value) throws IOException {
    TIFFTagSet baseline = BaselineTIFFTagSet.getInstance();
    TIFFDirectory tags = new TIFFDirectory(new TIFFTagSet[] {baseline}, null);
    tags.addTIFFField(
        baseline.getTag(tag).isDataTypeOK(TIFFTag.TIFF_SHORT)
            ? new TIFFField(baseline.getTag(tag), value)
            : new TIFFField(baseline.getTag(tag), TIFFTag.TIFF_LONG, 1, new long[] {value}));
    return write("tiff", new IIOImage(image, null, tags.getAsMetadata()));
  }

  static byte[] exif(int orientation, ByteOrder order) {
    ByteBuffer tags = ByteBuffer.allocate(26).order(order);
    tags.put(text(order.equals(ByteOrder.BIG_ENDIAN) ? "MM" : "II")).putShort((short) 42).putInt(8);
    tags.putShort((short) 1).putShort((short) 274).putShort((short) 3).putInt(1);
    return tags.putShort((short) orientation).array();
  }

  /** A JPEG with one more segment, at its start. */
  static byte[] withSegment(byte[] jpeg, int marker, byte[] data) {
    ByteBuffer head =
        ByteBuffer.allocate(4).putShort((short) marker).putShort((short) (data.length + 2));
    return insert(jpeg, 2, join(head.array(), data));
  }

  /** A PNG with one more chunk, before its last. */
  static byte[] withChunk(byte[] png, String type, byte[] data) {
    return insert(png, png.length - 12, pngChunk(type, data));
  }

  static byte[] pngChunk(String type, byte[] data) {
    byte[] body = join(text(type), data);
    CRC32 crc = new CRC32();
    crc.update(body);
    ByteBuffer chunk = ByteBuffer.allocate(body.length + 8).putInt(data.length).put(body);
    return chunk.putInt((int) crc.getValue()).array();
  }

  static byte[] deflated(byte[] data) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(bytes)) {
      out.write(data);
    }
    return bytes.toByteArray();
  }

  /** Whole numbers of so many bits each, the highest bit first. */
  static byte[] packed(int bits, IntStream samples) {
    int[] values = samples.toArray();
    byte[] bytes = new byte[(values.length * bits + 7) / 8];
    for (int i = 0; i < values.length * bits; i++) {
      bytes[i / 8] |= (byte) (((values[i / bits] >> (bits - 1 - i % bits)) & 1) << (7 - i % 8));
    }
    return bytes;
  }

  static byte[] insert(byte[] file, int at, byte[] more) {
    return join(Arrays.copyOf(file, at), more, Arrays.copyOfRange(file, at, file.length));
  }

  static int find(byte[] file, int marker) {
    return new String(file, ISO_8859_1).indexOf("" + (char) (marker >> 8) + (char) (marker & 255));
  }

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Stream.of(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }

  static byte[] text(String latin1) {
    return latin1.getBytes(ISO_8859_1);
  }
}
