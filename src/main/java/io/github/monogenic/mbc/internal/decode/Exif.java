package io.github.monogenic.mbc.internal.decode;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;
import javax.imageio.stream.ImageInputStream;

/** Finds the orientation that a file states, which no ImageIO decoder applies. */
final class Exif {
  private Exif() {}

  /** Reads ahead in a file of a format, and leaves the stream as it was: at its start. */
  static Orientation orientation(String format, ImageInputStream in) throws IOException {
    Orientation orientation =
        switch (format) {
          case "jpeg" -> ofJpeg(in);
          case "png" -> ofBlock(new Chunks(in).png());
          case "webp" -> ofBlock(new Chunks(in).webp());
          case "tif", "tiff" -> ofTiff(in);
          default -> Orientation.UPRIGHT;
        };
    in.seek(0);
    in.setByteOrder(ByteOrder.BIG_ENDIAN);
    return orientation;
  }

  private static Orientation ofJpeg(ImageInputStream in) throws IOException {
    List<JPEGSegment> segments = JPEGSegmentUtil.readSegments(in, JPEG.APP1, "Exif");
    return segments.isEmpty()
        ? Orientation.UPRIGHT
        : ofBlock(segments.get(0).data().readAllBytes());
  }

  private static Orientation ofTiff(ImageInputStream in) throws IOException {
    Directory tags = firstImageTags(in);
    // Raw files are TIFFs whose first image is a small preview, and say so in this bit.
    if ((number(tags, TIFF.TAG_SUBFILE_TYPE) & 1) != 0) {
      throw new Refusal("a camera's raw file or a preview; save the image as JPEG or PNG");
    }
    return Orientation.ofExif(number(tags, TIFF.TAG_ORIENTATION));
  }

  private static Orientation ofBlock(byte[] block) {
    // The tags begin at their byte order, II or MM, after all, some or none of "Exif\0\0".
    int start = 0;
    while (start < block.length && block[start] != 'I' && block[start] != 'M') {
      start++;
    }
    if (start == block.length) {
      return Orientation.UPRIGHT;
    }
    try (ImageInputStream in = new ByteArrayImageInputStream(block, start, block.length - start)) {
      return Orientation.ofExif(number(firstImageTags(in), TIFF.TAG_ORIENTATION));
    } catch (IOException | RuntimeException e) {
      // Editors often leave these tags broken, and viewers then show the pixels as stored.
      return Orientation.UPRIGHT;
    }
  }

  /** Later images, such as thumbnails, have tags of their own. */
  private static Directory firstImageTags(ImageInputStream in) throws IOException {
    Directory all = new TIFFReader().read(in);
    return all instanceof CompoundDirectory images && images.directoryCount() > 0
        ? images.getDirectory(0)
        : all;
  }

  private static int number(Directory tags, int tag) {
    Entry entry = tags.getEntryById(tag);
    return entry != null && entry.getValue() instanceof Number value ? value.intValue() : 0;
  }
}
