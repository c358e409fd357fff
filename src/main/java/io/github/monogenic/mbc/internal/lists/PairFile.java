package io.github.monogenic.mbc.internal.lists;

import io.github.monogenic.mbc.internal.lists.TextTable.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads a file of pairs in LFW's format. */
public final class PairFile {
  private static final int DEFAULT_FOLDS = 10;
  private static final String COUNT = "\\d{1,9}";

  private final Path images;

  /** The two images of a line, and its fold. */
  public record Line(Entry probe, Entry known, int fold) {}

  /** A reader of files whose images lie below this folder. */
  public PairFile(Path images) {
    this.images = images;
  }

  /** The pairs, in the file's order. */
  public List<Line> read(Path file) throws IOException {
    List<Row> rows = TextTable.read(file, '\t');
    if (rows.isEmpty()) {
      throw new IOException(file + " holds no pairs");
    }
    if (!Files.isDirectory(images)) {
      throw new IOException(images + ": no such folder");
    }
    List<String> first = words(rows.get(0));
    boolean counted = first.size() <= 2 && first.stream().allMatch(word -> word.matches(COUNT));
    List<Row> lines = rows.subList(counted ? 1 : 0, rows.size());
    int folds = counted && first.size() == 2 ? Integer.parseInt(first.get(0)) : 1;
    long announced =
        counted ? 2L * folds * Long.parseLong(first.get(first.size() - 1)) : lines.size();
    if (announced != lines.size()) {
      throw rows.get(0)
          .error("it announces " + announced + " pairs, but " + lines.size() + " follow");
    }
    List<Line> pairs = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      pairs.add(pair(lines.get(i), folds > 1 ? i / (lines.size() / folds) : i % DEFAULT_FOLDS));
    }
    return List.copyOf(pairs);
  }

  private Line pair(Row row, int fold) throws IOException {
    List<String> words = words(row);
    if (words.size() != 3 && words.size() != 4) {
      throw row.error(
          "expected 'name 1 2' or 'name 1 other 2', not '" + String.join(" ", words) + "'");
    }
    String other = words.get(words.size() == 3 ? 0 : 2);
    return new Line(
        face(row, words.get(0), words.get(1)), face(row, other, words.get(words.size() - 1)), fold);
  }

  private Entry face(Row row, String person, String number) throws IOException {
    if (!number.matches(COUNT)) {
      throw row.error("'" + number + "' is not an image's number");
    }
    String stem = String.format(Locale.ROOT, "%s_%04d.", person, Integer.parseInt(number));
    Path folder = row.resolve(images, person);
    Path usual = folder.resolve(stem + "jpg");
    Path image =
        Files.exists(usual)
            ? usual
            : inAnotherFormat(folder, stem).orElseThrow(() -> row.error("there is no " + usual));
    return new Entry(person, image);
  }

  private static Optional<Path> inAnotherFormat(Path folder, String stem) throws IOException {
    List<Path> files = Files.isDirectory(folder) ? FaceFolder.entries(folder) : List.of();
    return files.stream()
        .filter(file -> file.getFileName().toString().startsWith(stem))
        .filter(StrayFiles::mayBeImage)
        .findFirst();
  }

  /** Tabs separate the words; in a line without tabs, spaces, commas or semicolons do. */
  private static List<String> words(Row row) {
    return row.cells().size() > 1 ? row.cells() : List.of(row.cell(0).split("[\\s,;]+"));
  }
}
