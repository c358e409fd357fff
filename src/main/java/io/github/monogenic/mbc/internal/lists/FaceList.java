package io.github.monogenic.mbc.internal.lists;

import io.github.monogenic.mbc.internal.lists.TextTable.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a CSV list of faces. The separator is the one under which a header appears. */
public final class FaceList {
  private static final int ROWS_SEARCHED_FOR_A_HEADER = 50;

  private FaceList() {}

  /** Reads a list, which needs a column of people only if it is labelled. */
  public static Listing read(Path list, boolean labelled) throws IOException {
    for (char separator : new char[] {',', ';', '\t'}) {
      for (Row row : TextTable.peek(list, separator, ROWS_SEARCHED_FOR_A_HEADER)) {
        Optional<ListColumns> columns = ListColumns.of(row, labelled);
        if (columns.isPresent()) {
          return faces(TextTable.read(list, separator), columns.get());
        }
      }
    }
    throw new IOException(
        list
            + " is neither a folder nor a CSV list: it has no header with 'path'"
            + (labelled ? " and 'person'" : ""));
  }

  private static Listing faces(List<Row> rows, ListColumns columns) throws IOException {
    Row header = columns.header();
    List<Entry> faces = new ArrayList<>();
    for (Row row : rows) {
      if (row.line() <= header.line() || row.cells().equals(header.cells())) {
        continue;
      }
      if (row.cells().size() > header.cells().size()) {
        throw row.error("more cells than the header has; quote a value that holds the separator");
      }
      Path image = image(row, text(row, columns.path(), "path"));
      String person = columns.person() < 0 ? "" : text(row, columns.person(), "person");
      faces.add(new Entry(person, image, columns.eyesIn(row)));
    }
    if (faces.isEmpty()) {
      throw header.error("no rows follow the header");
    }
    return new Listing(faces, List.of());
  }

  private static String text(Row row, int column, String name) throws IOException {
    String text = row.cell(column);
    if (text.isEmpty()) {
      throw row.error("the " + name + " is empty in " + row.cells());
    }
    if (TextTable.isGarbled(text)) {
      throw row.error("'" + text + "' is not UTF-8; save the list as CSV UTF-8");
    }
    return text;
  }

  private static Path image(Row row, String written) throws IOException {
    Path folder = row.file().resolveSibling("");
    Path path = row.resolve(folder, written);
    if (written.contains("\\") && !Files.exists(path)) {
      path = row.resolve(folder, written.replace('\\', '/'));
    }
    // Dropping "a/.." leads elsewhere if a is a link.
    Path tidy = path.normalize();
    return Files.exists(path) && Files.exists(tidy) && Files.isSameFile(path, tidy) ? tidy : path;
  }
}
