package io.github.monogenic.mbc.internal.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Tells images from the other files in a folder. A file in doubt counts as an image, so that a
 * damaged one fails by name and is not dropped.
 */
final class StrayFiles {
  private static final Pattern SYSTEM =
      Pattern.compile("(?is)\\..*|__MACOSX|@eaDir|(eh)?thumbs\\.db|desktop\\.ini|Icon\r");
  private static final Pattern NOTICE = Pattern.compile("(?i)(readme|licen[cs]e)(\\.(txt|md))?");
  private static final Pattern IMAGE =
      Pattern.compile("(?is).*\\.(jpe?g|jfif|png|gif|bmp|tiff?|webp|p[bgpn]m|hei[cf]|avif|jp2)");
  private static final Pattern DOCUMENT =
      Pattern.compile(
          "(?is).*\\.(txt|md|rtf|[ct]sv|json|xml|xmp|html?|ini|log|db|lnk|pdf|docx?|xlsx?|od[st]"
              + "|zip|gz|tar|7z|rar|mat|np[yz]|pkl|mbc|mp4|mov|avi)");
  private static final Pattern TEXT = Pattern.compile("(?!P[1-6]\\s)[^\\x00-\\x08\\x0E-\\x1A]+");
  private static final int HEAD_BYTES = 512;

  private StrayFiles() {}

  /** Whether this is something that systems and publishers leave in any folder. */
  static boolean isLitter(Path entry) {
    String name = entry.getFileName().toString();
    return SYSTEM.matcher(name).matches()
        || (NOTICE.matcher(name).matches() && !Files.isDirectory(entry));
  }

  /** Decides by the extension where it is a known one, and otherwise by the first bytes. */
  static boolean mayBeImage(Path file) {
    String name = file.getFileName().toString();
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      return false;
    }
    return IMAGE.matcher(name).matches() || !(DOCUMENT.matcher(name).matches() || isText(file));
  }

  private static boolean isText(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return TEXT.matcher(new String(in.readNBytes(HEAD_BYTES), ISO_8859_1)).matches();
    } catch (IOException reportedWhenTheImageIsRead) {
      return false;
    }
  }
}
