package io.github.monogenic.mbc.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.pnm.PNMImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ServiceRegistry;
import javax.imageio.stream.ImageInputStream;

/**
 * Picks a decoder by a file's first bytes. The plugins that we ship are made here, not looked up:
 * ImageIO finds only those that the first thread to use it can see, which in a container or a
 * cluster may be none.
 */
final class Decoders {
  private static final int HEAD = 256;

  private Decoders() {}

  /** The first bytes as Latin-1 text. The stream is left at its start. */
  static String head(ImageInputStream in, int length) throws IOException {
    byte[] head = new byte[length];
    int count = 0;
    in.seek(0);
    for (int read; count < length && (read = in.read(head, count, length - count)) > 0; ) {
      count += read;
    }
    in.seek(0);
    return new String(head, 0, count, ISO_8859_1);
  }

  static ImageReader open(ImageInputStream in) throws IOException {
    String head = head(in, HEAD);
    if (head.isEmpty()) {
      throw new Refusal("the file is empty");
    }
    if (Netpbm.begins(head)) {
      return new PNMImageReaderSpi().createReaderInstance(null);
    }
    if (head.startsWith("\u00ff\u00d8\u00ff")) {
      return Jpeg.PLUGIN.createReaderInstance();
    }
    if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) {
      return new WebPImageReaderSpi().createReaderInstance(null);
    }
    Iterator<ImageReader> others = ImageIO.getImageReaders(in);
    while (others.hasNext()) {
      ImageReader reader = others.next();
      // WBMP has no signature, and claims videos and whatever else begins with two zeros.
      if (!reader.getFormatName().equalsIgnoreCase("wbmp")) {
        return reader;
      }
    }
    throw new Refusal(describe(head));
  }

  private static String describe(String head) {
    if (head.matches("(?s).{4}ftyp(hei[cmsx]|hev[cx]|m[is]f1|avi[fs]).*")) {
      return "a HEIC or AVIF image, which cannot be read; save it as JPEG or PNG";
    }
    if (head.startsWith("%PDF")) {
      return "a PDF document, not an image";
    }
    if (head.matches("(?is).*<(!doctype html|html|head|body).*")) {
      return "a web page, not an image";
    }
    return "not an image in a known format (JPEG, PNG, WebP, GIF, BMP, TIFF or Netpbm)";
  }

  /** Loaded at the first JPEG, as it starts all of ImageIO. */
  private static final class Jpeg {
    static final ImageReaderSpi PLUGIN = new JPEGImageReaderSpi();

    static {
      // The plugin wraps the JDK's decoder, which it looks for in the registry that it joins.
      ServiceRegistry own = new ServiceRegistry(List.<Class<?>>of(ImageReaderSpi.class).iterator());
      IIORegistry.getDefaultInstance()
          .getServiceProviders(ImageReaderSpi.class, false)
          .forEachRemaining(
              provider -> {
                if (provider.getClass().getModule() == ImageIO.class.getModule()) {
                  own.registerServiceProvider(provider);
                }
              });
      own.registerServiceProvider(PLUGIN);
    }
  }
}
