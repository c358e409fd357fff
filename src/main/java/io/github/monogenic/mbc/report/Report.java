package io.github.monogenic.mbc.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.work.WholeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The results of one method or several, as an HTML page that needs no other file and runs no
 * script. It has a table of figures, charts with a curve for each method, and each method's worst
 * mistakes. Up to 24 methods get a line of their own colour and dashes.
 *
 * <pre>{@code
 * Report.titled("Two presets")
 *     .with("default", protocol.evaluate(Mbc.defaults()))
 *     .with("paper", protocol.evaluate(Mbc.paper()))
 *     .save(Path.of("report.html"));
 * }</pre>
 *
 * <p>Immutable and thread-safe. Writing reads the images of the mistakes again, and the page holds
 * their faces.
 */
public final class Report {
  /** What every report has among its first 128 bytes, by which it can be told from other files. */
  public static final String MARK = "<meta name=\"generator\" content=\"mbc\">";

  private final String title;
  private final Results results;
  private final List<String> warnings;
  private final Map<String, String> settings;
  private final Framing framing;

  private Report(
      String title,
      Results results,
      List<String> warnings,
      Map<String, String> settings,
      Framing framing) {
    this.title = title;
    this.results = results;
    this.warnings = warnings;
    this.settings = settings;
    this.framing = framing;
  }

  /** A report with no results yet. */
  public static Report titled(String title) {
    return new Report(title, Results.NONE, List.of(), Map.of(), Framing.STANDARD);
  }

  /**
   * Adds a method's result.
   *
   * @throws IllegalArgumentException if the method has such a result already
   */
  public Report with(String method, Result result) {
    return new Report(title, results.with(method, result), warnings, settings, framing);
  }

  /**
   * Adds a method's result in the door test. It may have one of the other kind too.
   *
   * @throws IllegalArgumentException if the method has such a result already
   */
  public Report with(String method, OpenSetResult result) {
    return new Report(title, results.with(method, result), warnings, settings, framing);
  }

  /** Adds warnings, such as a protocol's, which are shown under the figures. */
  public Report withWarnings(List<String> more) {
    List<String> all = Stream.concat(warnings.stream(), more.stream()).toList();
    return new Report(title, results, all, settings, framing);
  }

  /** Adds what was run, by name, which is listed in the map's order. */
  public Report withSettings(Map<String, String> more) {
    Map<String, String> all = new LinkedHashMap<>(settings);
    all.putAll(more);
    return new Report(title, results, warnings, all, framing);
  }

  /** Shows the faces in another framing than {@link Framing#STANDARD}, such as the method's own. */
  public Report withFraming(Framing other) {
    return new Report(title, results, warnings, settings, other);
  }

  /**
   * Writes the whole page or nothing. A new file is readable by its owner alone.
   *
   * @throws IllegalStateException if no result was added
   */
  public void save(Path file) throws IOException {
    WholeFile.write(file, this::writeTo);
  }

  /**
   * Writes the page in UTF-8, and leaves the stream open.
   *
   * @throws IllegalStateException if no result was added
   */
  public void writeTo(OutputStream out) throws IOException {
    if (results.methods().isEmpty()) {
      throw new IllegalStateException("the report has no results: add one by with(method, result)");
    }
    out.write(new Page(title, results, warnings, settings, framing).html().getBytes(UTF_8));
  }
}
