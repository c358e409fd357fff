package io.github.monogenic.mbc.cli.report;

import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/**
 * An evaluation as one HTML page that needs no other file and runs no script.
 *
 * @param title the method and the protocol
 * @param figures the headline figures, by name
 * @param warnings what makes them mean less than they seem to
 * @param settings what was run, by name
 * @param framing how the faces are to be shown: as the method saw them
 */
public record Report(
    String title,
    Map<String, String> figures,
    List<String> warnings,
    Map<String, String> settings,
    Framing framing,
    Result result) {
  /** What every report has among its first bytes. */
  public static final String MARK = "<meta name=\"generator\" content=\"mbc\">";

  /** Writes the page. */
  public void writeTo(OutputStream out) throws IOException {
    io.github.monogenic.mbc.report.Report.titled(title)
        .with(settings.getOrDefault("method", title), result)
        .withWarnings(warnings)
        .withSettings(settings)
        .withFraming(framing)
        .writeTo(out);
  }
}
