package io.github.monogenic.mbc.internal.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Reads delimited text as rows that keep their file and line, for error messages. */
final class TextTable {
  private TextTable() {}

  /** A row's cells, without the spaces around them or the empty ones at the end. */
  record Row(Path file, long line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    IOException error(String problem) {
      return new IOException(file + ", line " + line + ": " + problem);
    }

    /** The file that a piece of this row names, from a folder. */
    Path resolve(Path folder, String name) throws IOException {
      try {
        return folder.resolve(name);
      } catch (InvalidPathException e) {
        throw error("'" + name + "' cannot be a path here: " + e.getReason());
      }
    }
  }

  /** Every row that is not empty. */
  static List<Row> read(Path file, char separator) throws IOException {
    List<Row> rows =
        read(file, format(separator).trimWhitespacesAroundQuotes(true), Long.MAX_VALUE);
    if (!rows.isEmpty()) {
      requireClosedQuote(rows.get(rows.size() - 1));
    }
    return rows;
  }

  /** The first rows, read so leniently that the separator may be a wrong guess. */
  static List<Row> peek(Path file, char separator, int rows) throws IOException {
    return read(file, format(separator).allowExtraCharsAfterClosingQuote(true), rows);
  }

  private static CsvReaderBuilder format(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .allowExtraFields(true)
        .allowMissingFields(true);
  }

  /** The parser lets an open quote swallow the rest of the file. */
  private static void requireClosedQuote(Row last) throws IOException {
    if (last.cell(last.cells().size() - 1).lines().count() > 1
        && !new String(Files.readAllBytes(last.file()), UTF_8).matches("(?s).*\"[\\s\\x00,;]*")) {
      throw last.error("a quote is never closed");
    }
  }

  private static List<Row> read(Path file, CsvReaderBuilder format, long limit) throws IOException {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new IOException(
          file + (Files.exists(file) ? " is a folder" : ": no such file or folder"));
    }
    try (var records = format.ofCsvRecord(file)) {
      return records.stream()
          .map(record -> new Row(file, record.getStartingLineNumber(), trim(record.getFields())))
          .filter(row -> !row.cells().isEmpty())
          .limit(limit)
          .toList();
    } catch (AccessDeniedException e) {
      throw new IOException(file + ": no permission to read it", e);
    } catch (CsvParseException | UncheckedIOException e) {
      String cause = e.getCause() == null ? "" : ": " + e.getCause().getMessage();
      throw new IOException(file + " cannot be read as a list: " + e.getMessage() + cause, e);
    }
  }

  /** Whether text holds the mark that a decoder leaves for bytes it does not know. */
  static boolean isGarbled(String text) {
    return text.indexOf(0xFFFD) >= 0;
  }

  private static List<String> trim(List<String> fields) {
    int end = fields.size();
    while (end > 0 && fields.get(end - 1).isBlank()) {
      end--;
    }
    return fields.stream().limit(end).map(String::strip).toList();
  }
}
