package io.github.monogenic.mbc.internal.decode;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/**
 * Tells a file's format by its first bytes. The plugins that we ship are made directly, not looked
 * up: ImageIO finds only those that the first thread to use it can see, which in a container or a
 * cluster may be none.
 */
final class Formats {
  private static final int HEAD_BYTES = 256;

  private Formats() {}

  /** The upright brightness of a file's first image. */
  static Pixels read(ImageInputStream in) throws IOException {
    String head = Streams.head(in, HEAD_BYTES);
    if (head.isEmpty()) {
      throw new Refusal("the file is empty");
    } else if (Netpbm.begins(head)) {
      return Netpbm.read(in);
    } else if (head.startsWith("\u00ff\u00d8\u00ff")) {
      return Jpeg.read(in);
    } else if (head.startsWith("\u0089PNG\r\n")) {
      return Png.read(in);
    } else if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) {
      return readWebp(in);
    } else if (head.matches("(?s)(II[*+]\0|MM\0[*+]).*")) {
      return Tiff.read(in);
    }
    return Decoder.run(otherReader(in, head), in, Decoder::plain);
  }

  /** The JDK's own source of readers for a format, whichever plugins are installed. */
  static ImageReaderSpi inJdk(String format) {
    return IIORegistry.getDefaultInstance()
        .getServiceProviders(
            ImageReaderSpi.class,
            provider ->
                provider.getClass().getModule().equals(ImageIO.class.getModule())
                    && List.of(((ImageReaderSpi) provider).getFormatNames()).contains(format),
            false)
        .next();
  }

  private static Pixels readWebp(ImageInputStream in) throws IOException {
    Orientation orientation = Exif.orientation(new Chunks(in).webp());
    ImageReader reader = new WebPImageReaderSpi().createReaderInstance(null);
    return orientation.apply(Decoder.run(reader, in, Decoder::asStored));
  }

  private static ImageReader otherReader(ImageInputStream in, String head) throws IOException {
    for (Iterator<ImageReader> readers = ImageIO.getImageReaders(in); readers.hasNext(); ) {
      ImageReader reader = readers.next();
      // WBMP has no signature, and claims videos and whatever else begins with two zeros.
      if (!reader.getFormatName().equalsIgnoreCase("wbmp")) {
        return reader;
      }
    }
    throw describe(head);
  }

  private static Refusal describe(String head) {
    if (head.matches("(?s).{4}ftyp(hei[cmsx]|hev[cx]|m[is]f1|avi[fs]).*")) {
      return Refusal.unsupported("a HEIC or AVIF image");
    } else if (head.startsWith("jP  ", 4) || head.startsWith("\u00ffO\u00ffQ")) {
      return Refusal.unsupported("JPEG 2000");
    } else if (head.startsWith("JXL ", 4) || head.startsWith("\u00ff\n")) {
      return Refusal.unsupported("JPEG XL");
    } else if (head.startsWith("%PDF")) {
      return new Refusal("a PDF document, not an image");
    } else if (head.matches("(?is).*<(!doctype html|html|head|body).*")) {
      return new Refusal("a web page, not an image");
    }
    return new Refusal(
        "not an image in a known format (JPEG, PNG, WebP, GIF, BMP, TIFF or Netpbm)");
  }
}
