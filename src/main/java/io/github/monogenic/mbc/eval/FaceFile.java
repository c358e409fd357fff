package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.lists.Entry;
import io.github.monogenic.mbc.internal.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A person's face in an image file, which is read anew whenever the face is asked for.
 *
 * <p>Immutable, thread-safe and as light as its path, so a list of millions fits in memory.
 */
public final class FaceFile implements LabelledFace {
  private final String person;
  private final Path path;
  private final FaceLocator locator;
  private final Optional<Eyes> eyes;
  private final @Nullable SoftReference<Face> loaded;

  private FaceFile(
      String person, Path path, FaceLocator locator, Optional<Eyes> eyes, @Nullable Face face) {
    this.person = person;
    this.path = path;
    this.locator = locator;
    this.eyes = eyes;
    this.loaded = face == null ? null : new SoftReference<>(face);
  }

  /**
   * The face that a locator finds in a file. The name loses the spaces around it, and its accents
   * are composed, so that a typed name equals that of a folder from macOS.
   */
  public static FaceFile of(String person, Path path, FaceLocator locator) {
    return of(new Entry(person, path, Optional.empty()), locator);
  }

  static FaceFile of(Entry entry, FaceLocator locator) {
    return new FaceFile(Names.tidy(entry.person()), entry.path(), locator, entry.eyes(), null);
  }

  @Override
  public String person() {
    return person;
  }

  /** The image file. */
  public Path path() {
    return path;
  }

  /** The eyes, if a list gave them. */
  public Optional<Eyes> eyes() {
    return eyes;
  }

  /**
   * Reads the face. Each error names the file.
   *
   * @throws UncheckedIOException if the file is missing or damaged
   * @throws NoFaceException if the locator finds no face
   * @throws IllegalArgumentException if the face is flat, ambiguous or outside the image
   */
  @Override
  public Face face() {
    Face known = loaded == null ? null : loaded.get();
    return known != null ? known : read();
  }

  /**
   * Reads the face now, failing as {@link #face} does, and returns a copy of this that keeps it for
   * as long as memory is plentiful.
   */
  public FaceFile load() {
    return new FaceFile(person, path, locator, eyes, face());
  }

  private Face read() {
    try {
      GrayImage image = GrayImage.read(path);
      Face face = eyes.isPresent() ? Face.ofEyes(image, eyes.get()) : locator.locate(image);
      // Rendering refuses a flat face. Do it here, where the error can name the file.
      face.render(Framing.STANDARD);
      return face;
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } catch (NoFaceException e) {
      throw new NoFaceException(path + ": " + e.getMessage());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
    }
  }

  /** The path. */
  @Override
  public String toString() {
    return path.toString();
  }
}
