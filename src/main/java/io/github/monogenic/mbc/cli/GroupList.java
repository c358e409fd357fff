package io.github.monogenic.mbc.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.github.monogenic.mbc.cli.report.GroupsPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Groups as a list that {@code enroll} reads. People type names into it, so it never replaces a
 * file.
 */
final class GroupList {
  private static final List<String> HEADER =
      List.of("path", "person", "left_x", "left_y", "right_x", "right_y");

  private final Path file;

  /** Checks the file before the work starts. */
  GroupList(Path file) throws IOException {
    OutputFile.fresh(file);
    this.file = file;
  }

  void write(List<List<Sighting>> groups) throws IOException {
    Path folder = realFolder(file);
    OutputFile.fresh(file)
        .write(
            out -> {
              CsvWriter csv = Cells.writer(out).writeRecord(HEADER);
              for (int group = 1; group <= groups.size(); group++) {
                for (Sighting face : groups.get(group - 1)) {
                  csv.writeRecord(row(face, GroupsPage.name(group), folder));
                }
              }
              csv.flush();
            });
  }

  /** The eyes keep every digit, so that the face is rendered from the same pixels again. */
  private static List<String> row(Sighting face, String person, Path folder) throws IOException {
    List<String> cells = new ArrayList<>(List.of(path(face.image().path(), folder), person));
    face.eyes().stream()
        .flatMapToDouble(
            eyes ->
                DoubleStream.of(
                    eyes.left().x(), eyes.left().y(), eyes.right().x(), eyes.right().y()))
        .forEach(coordinate -> cells.add(Double.toString(coordinate)));
    cells.addAll(Collections.nCopies(HEADER.size() - cells.size(), ""));
    return cells;
  }

  /** An image as seen from the list's folder. */
  private static String path(Path image, Path folder) throws IOException {
    Path real = realFolder(image).resolve(image.getFileName());
    return Cells.path(real.getRoot().equals(folder.getRoot()) ? folder.relativize(real) : real);
  }

  /** Without links, after which ".." would lead elsewhere. */
  private static Path realFolder(Path file) throws IOException {
    return file.toAbsolutePath().resolveSibling("").toRealPath();
  }
}
