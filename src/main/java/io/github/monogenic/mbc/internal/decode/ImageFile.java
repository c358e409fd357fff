package io.github.monogenic.mbc.internal.decode;

import com.twelvemonkeys.imageio.stream.BufferedFileImageInputStreamSpi;
import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Opens what is to be decoded, and puts its name and a plain cause on every failure. */
public final class ImageFile {
  /** A larger file is read in place: cached, it would take as much memory as its pixels. */
  private static final long MAX_CACHED_BYTES = 16 << 20;

  private ImageFile() {}

  /** The upright brightness of a file's first image. */
  public static Pixels read(Path file) throws IOException {
    String name = file.toString();
    if (Files.isDirectory(file)) {
      throw new FileSystemException(name, null, "a folder, not an image");
    }
    try (InputStream stream = Files.newInputStream(file)) {
      boolean local = file.getFileSystem().equals(FileSystems.getDefault());
      return local && Files.size(file) > MAX_CACHED_BYTES ? readInPlace(file) : read(stream, name);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(name, null, "no such file");
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(name, null, "no permission to read it");
    }
  }

  /** The same from a stream, which stays open. */
  public static Pixels read(InputStream stream, String name) throws IOException {
    // Left to itself, ImageIO would cache the stream in a temporary file.
    try (ImageInputStream in = new MemoryCacheImageInputStream(stream)) {
      return decode(in, name);
    }
  }

  private static Pixels readInPlace(Path file) throws IOException {
    try (ImageInputStream in =
        new BufferedFileImageInputStreamSpi()
            .createInputStreamInstance(file.toFile(), false, null)) {
      return decode(in, file.toString());
    }
  }

  private static Pixels decode(ImageInputStream in, String name) throws IOException {
    try {
      Pixels pixels = Formats.read(in);
      if (pixels.isFlat()) {
        throw new Refusal("blank: the whole image is one flat grey");
      }
      return pixels;
    } catch (IOException | RuntimeException | OutOfMemoryError | AssertionError e) {
      // On a damaged file a decoder may throw anything, or allocate whatever a wrong field says.
      throw new IOException(name + ": " + cause(e), e);
    }
  }

  private static String cause(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof Refusal) {
      return String.valueOf(root.getMessage());
    }
    if (root instanceof EOFException) {
      return Refusal.CUT_SHORT;
    }
    String detail = String.valueOf(root.getMessage());
    // The second is TwelveMonkeys' own limit, which is at most half of the heap.
    if (root instanceof OutOfMemoryError || detail.contains("input of unknown length")) {
      return "too large for the free memory; give Java more with -Xmx";
    }
    // The text of any other exception, such as an index out of bounds, tells a user nothing.
    boolean explained = root instanceof IOException || root instanceof IllegalArgumentException;
    return "damaged, cut short or unreadable"
        + (explained && root.getMessage() != null ? " (" + detail + ")" : "");
  }
}
