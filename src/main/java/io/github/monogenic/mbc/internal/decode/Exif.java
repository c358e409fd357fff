package io.github.monogenic.mbc.internal.decode;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import javax.imageio.stream.ImageInputStream;

/** Finds the orientation in a file's EXIF data, which no ImageIO reader applies. */
final class Exif {
  private Exif() {}

  static Orientation orientation(byte[] exif) {
    // The tags begin with their byte order, II or MM, which some writers put after "Exif\0\0".
    int start = 0;
    while (start < exif.length && exif[start] != 'I' && exif[start] != 'M') {
      start++;
    }
    if (start == exif.length) {
      return Orientation.UPRIGHT;
    }
    try (ImageInputStream in = new ByteArrayImageInputStream(exif, start, exif.length - start)) {
      return TiffTags.read(in).orientation();
    } catch (IOException | RuntimeException e) {
      // Editors often leave these tags broken, and viewers then show the pixels as stored.
      return Orientation.UPRIGHT;
    }
  }
}
