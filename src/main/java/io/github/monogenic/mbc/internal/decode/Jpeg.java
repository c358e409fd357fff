package io.github.monogenic.mbc.internal.decode;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ServiceRegistry;
import javax.imageio.stream.ImageInputStream;

/** Reads JPEG, supplying the Huffman tables that webcams leave out, and a missing end marker. */
final class Jpeg {
  private static final byte[] START = {(byte) 0xff, (byte) JpegOutline.START_OF_IMAGE};
  private static final byte[] END = {(byte) 0xff, (byte) JpegOutline.END_OF_IMAGE};

  /** The longest Huffman code, in bits. */
  private static final int CODE_LENGTHS = 16;

  private static final ImageReaderSpi PLUGIN = new JPEGImageReaderSpi();

  /** Kept in a field, because a registry that is collected tells its plugins to leave it. */
  private static final ServiceRegistry REGISTRY =
      new ServiceRegistry(List.<Class<?>>of(ImageReaderSpi.class).iterator());

  static {
    // The plugin wraps the JDK's reader, which it looks for in the registry that it joins.
    REGISTRY.registerServiceProvider(Formats.inJdk("jpeg"));
    REGISTRY.registerServiceProvider(PLUGIN);
  }

  private Jpeg() {}

  static Pixels read(ImageInputStream in) throws IOException {
    JpegOutline outline = JpegOutline.of(in);
    Orientation orientation = Exif.orientation(outline.exif());
    byte[] start = outline.hasTables() ? START : startWithStandardTables();
    ImageInputStream whole = Streams.spliced(start, in, START.length, outline.end(), END);
    try {
      return orientation.apply(Decoder.run(PLUGIN.createReaderInstance(), whole, Jpeg::luma));
    } catch (Refusal e) {
      // Before the end marker that we supplied, missing pixels look like damage to the decoder.
      throw !outline.hasEndMarker() && String.valueOf(e.getMessage()).startsWith("damaged")
          ? new Refusal(Refusal.CUT_SHORT)
          : e;
    }
  }

  private static Pixels luma(ImageReader reader) throws IOException {
    if (isLumaStored(reader)) {
      // Taking Y as it is stored saves converting to RGB and back.
      return Luma.ofFirstBand(reader.readRaster(0, null));
    }
    ColorSpace space = reader.getRawImageType(0).getColorModel().getColorSpace();
    return space.getType() == ColorSpace.TYPE_RGB
        ? Decoder.asStored(reader)
        : Decoder.plain(reader);
  }

  /** Whether it is in grey or YCbCr, as nearly all are: only those are offered as grey. */
  private static boolean isLumaStored(ImageReader reader) throws IOException {
    if (reader.getRawImageType(0).getNumBands() % 2 == 0) {
      return false;
    }
    for (Iterator<ImageTypeSpecifier> types = reader.getImageTypes(0); types.hasNext(); ) {
      if (types.next().getBufferedImageType() == BufferedImage.TYPE_BYTE_GRAY) {
        return true;
      }
    }
    return false;
  }

  /** A frame of Motion JPEG takes the tables of the standard's annex K for granted. */
  private static byte[] startWithStandardTables() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(START);
    writeTable(out, 0x00, JPEGHuffmanTable.StdDCLuminance);
    writeTable(out, 0x01, JPEGHuffmanTable.StdDCChrominance);
    writeTable(out, 0x10, JPEGHuffmanTable.StdACLuminance);
    writeTable(out, 0x11, JPEGHuffmanTable.StdACChrominance);
    return bytes.toByteArray();
  }

  private static void writeTable(DataOutputStream out, int slot, JPEGHuffmanTable table)
      throws IOException {
    short[] lengths = table.getLengths();
    out.writeShort(0xff00 | JpegOutline.HUFFMAN_TABLES);
    out.writeShort(Short.BYTES + 1 + CODE_LENGTHS + table.getValues().length);
    out.write(slot);
    for (int i = 0; i < CODE_LENGTHS; i++) {
      out.write(i < lengths.length ? lengths[i] : 0);
    }
    for (short value : table.getValues()) {
      out.write(value);
    }
  }
}
