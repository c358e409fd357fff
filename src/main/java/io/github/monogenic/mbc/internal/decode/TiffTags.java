package io.github.monogenic.mbc.internal.decode;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.stream.IntStream;
import javax.imageio.stream.ImageInputStream;

/** The tags of the first image in a TIFF file, or in EXIF data, which has the same form. */
final class TiffTags {
  private final Directory tags;

  private TiffTags(Directory tags) {
    this.tags = tags;
  }

  static TiffTags read(ImageInputStream in) throws IOException {
    Directory all = new TIFFReader().read(in);
    // Later images, such as thumbnails, have tags of their own.
    return new TiffTags(
        all instanceof CompoundDirectory images && images.directoryCount() > 0
            ? images.getDirectory(0)
            : all);
  }

  Orientation orientation() {
    return Orientation.ofExif((int) number(TIFF.TAG_ORIENTATION, 1));
  }

  /** A tag's first value. */
  long number(int tag, long ifAbsent) {
    long[] values = numbers(tag);
    return values.length == 0 ? ifAbsent : values[0];
  }

  /** All of a tag's values; none if it is absent. */
  long[] numbers(int tag) {
    Entry entry = tags.getEntryById(tag);
    Object value = entry == null ? null : entry.getValue();
    if (value instanceof Number number) {
      return new long[] {number.longValue()};
    }
    return value != null && value.getClass().isArray()
        ? IntStream.range(0, Array.getLength(value))
            .mapToLong(i -> Array.getLong(value, i))
            .toArray()
        : new long[0];
  }
}
