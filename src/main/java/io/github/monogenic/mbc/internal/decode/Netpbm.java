package io.github.monogenic.mbc.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.util.IIOUtil;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Keeps a fault of the Netpbm plugin from scrambling bright pixels. It scales samples to the full
 * range as if they were signed, which is wrong when the header's maximum is from 128 to 254, or
 * from 32,768 to 65,534. Such a file is shown to it with the full range as its maximum, and so is
 * read unscaled: darker, by half at most, which recognition ignores.
 */
final class Netpbm {
  private static final int MAX_HEADER = 2048;
  private static final Pattern HEADER =
      Pattern.compile("P[2356](?:(?:\\s++|#[^\\r\\n]*+)++(\\d{1,9}+)){3}");

  private Netpbm() {}

  static boolean begins(String head) {
    return head.length() > 2
        && head.charAt(0) == 'P'
        && "123456".indexOf(head.charAt(1)) >= 0
        && " \t\r\n#".indexOf(head.charAt(2)) >= 0;
  }

  /** The stream to decode in place of a file's. It holds nothing that needs closing. */
  static ImageInputStream mended(ImageInputStream in) throws IOException {
    String head = Decoders.head(in, MAX_HEADER);
    Matcher header = HEADER.matcher(head);
    if (!header.lookingAt()) {
      return in;
    }
    int maximum = Integer.parseInt(header.group(1));
    int full = maximum < 256 ? 255 : 65_535;
    if (maximum <= full / 2 || maximum >= full) {
      return in;
    }
    in.seek(header.end());
    byte[] mended = (head.substring(0, header.start(1)) + full).getBytes(ISO_8859_1);
    return new MemoryCacheImageInputStream(
        new SequenceInputStream(new ByteArrayInputStream(mended), IIOUtil.createStreamAdapter(in)));
  }
}
