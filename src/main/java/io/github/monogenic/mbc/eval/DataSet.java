package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.internal.lists.FaceFolder;
import io.github.monogenic.mbc.internal.lists.FaceList;
import io.github.monogenic.mbc.internal.lists.Listing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * The faces of a folder or a CSV list, as a list that training and the protocols accept.
 *
 * <p>Immutable and thread-safe. Reading one decodes no image: a damaged file stays in the set, and
 * fails by name when its face is asked for.
 */
public final class DataSet extends AbstractList<FaceFile> implements RandomAccess {
  private final List<FaceFile> faces;
  private final List<Path> ignored;

  private DataSet(List<FaceFile> faces, List<Path> ignored) {
    this.faces = List.copyOf(faces);
    this.ignored = List.copyOf(ignored);
  }

  private static DataSet of(Listing listing, FaceLocator locator) {
    return new DataSet(
        listing.entries().stream().map(entry -> FaceFile.of(entry, locator)).toList(),
        listing.ignored());
  }

  /**
   * Reads a folder with a subfolder for each person, in natural order (2 before 10), or a CSV list
   * with the columns {@code path} and {@code person}, in its own order. A list's paths are relative
   * to it. Where a row fills {@code left_x}, {@code left_y}, {@code right_x} and {@code right_y},
   * those eyes place the face, and the locator is not asked.
   *
   * @throws IOException if there are no faces, or the list is malformed or ambiguous
   */
  public static DataSet read(Path folderOrList, FaceLocator locator) throws IOException {
    return of(
        Files.isDirectory(folderOrList)
            ? FaceFolder.ofPeople(folderOrList)
            : FaceList.read(folderOrList, true),
        locator);
  }

  /**
   * Reads a CSV list of images whose people are unknown, and so needs no {@code person} column.
   *
   * @throws IOException if there are no faces, or the list is malformed or ambiguous
   */
  public static DataSet readUnlabelled(Path list, FaceLocator locator) throws IOException {
    return of(FaceList.read(list, false), locator);
  }

  /**
   * Takes one image, or every image in and below a folder, as a single person's.
   *
   * @throws IOException if it is a folder with no images
   */
  public static DataSet ofPerson(String person, Path imageOrFolder, FaceLocator locator)
      throws IOException {
    return Files.isDirectory(imageOrFolder)
        ? of(FaceFolder.ofPerson(person, imageOrFolder), locator)
        : new DataSet(List.of(FaceFile.of(person, imageOrFolder, locator)), List.of());
  }

  /**
   * What a folder held that is not in the set: documents, images outside any person's subfolder,
   * and subfolders without images. Hidden files, READMEs and thumbnail caches are not listed.
   */
  public List<Path> ignored() {
    return ignored;
  }

  @Override
  public FaceFile get(int index) {
    return faces.get(index);
  }

  @Override
  public int size() {
    return faces.size();
  }
}
