package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.eval.TextTable.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a file of pairs in LFW's format. */
final class PairFile {
  private static final int DEFAULT_FOLDS = 10;
  private static final String COUNT = "\\d{1,9}";

  private final Path images;
  private final FaceLocator locator;
  private final Map<Path, FaceFile> faces = new HashMap<>();

  PairFile(Path images, FaceLocator locator) {
    this.images = images;
    this.locator = locator;
  }

  List<Pair> read(Path file) throws IOException {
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
    long promised =
        counted ? 2L * folds * Long.parseLong(first.get(first.size() - 1)) : lines.size();
    if (promised != lines.size()) {
      throw rows.get(0)
          .error("it announces " + promised + " pairs, but " + lines.size() + " follow");
    }
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      pairs.add(pair(lines.get(i), folds > 1 ? i / (lines.size() / folds) : i % DEFAULT_FOLDS));
    }
    return List.copyOf(pairs);
  }

  private Pair pair(Row row, int fold) throws IOException {
    List<String> words = words(row);
    if (words.size() != 3 && words.size() != 4) {
      throw row.error(
          "expected 'name 1 2' or 'name 1 other 2', not '" + String.join(" ", words) + "'");
    }
    String other = words.get(words.size() == 3 ? 0 : 2);
    return new Pair(
        face(row, words.get(0), words.get(1)), face(row, other, words.get(words.size() - 1)), fold);
  }

  private FaceFile face(Row row, String person, String number) throws IOException {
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
    return faces.computeIfAbsent(image, path -> FaceFile.of(person, path, locator));
  }

  private static Optional<Path> inAnotherFormat(Path folder, String stem) throws IOException {
    List<Path> files = Files.isDirectory(folder) ? FaceFolder.entries(folder) : List.of();
    return files.stream()
        .filter(file -> file.getFileName().toString().startsWith(stem))
        .filter(StrayFiles::mayBeImage)
        .findFirst();
  }

  /** Tabs part the words, unless the line has none. */
  private static List<String> words(Row row) {
    return row.cells().size() > 1 ? row.cells() : List.of(row.cell(0).split("[\\s,;]+"));
  }
}
