package io.github.monogenic.mbc.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.OutputStream;
import java.util.regex.Pattern;

/** Writes CSV in which users' text stays text, and no spreadsheet takes it for a formula. */
final class Cells {
  private static final Pattern FORMULA = Pattern.compile("(?s)(\\s*[=+@-]|[\\t\\r]).*");

  private Cells() {}

  /** A UTF-8 writer, to be flushed and not closed. */
  static CsvWriter writer(OutputStream out) {
    return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
  }

  static String name(String name) {
    return FORMULA.matcher(name).matches() ? "'" + name : name;
  }

  /** A path stays one that names the file. */
  static String path(Object file) {
    String path = file.toString();
    return FORMULA.matcher(path).matches() ? "./" + path : path;
  }
}
