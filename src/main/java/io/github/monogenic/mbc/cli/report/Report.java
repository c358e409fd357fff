package io.github.monogenic.mbc.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import io.github.monogenic.mbc.eval.Mistake;
import io.github.monogenic.mbc.eval.Mistake.Scored;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.LabelledFace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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

  private static final int MISTAKES_SHOWN = 24;
  private static final int MISSING_SHOWN = 200;

  /** Writes the page, reading the images of the worst mistakes again. */
  public void writeTo(OutputStream out) throws IOException {
    Map<String, Object> page = new HashMap<>();
    page.put("title", title);
    page.put("figures", rows(figures));
    page.put("warnings", warnings);
    page.put("settings", rows(settings));
    page.put("charts", charts());
    page.put("mistakeCount", count(result.mistakes().size(), MISTAKES_SHOWN, "the worst"));
    page.put(
        "mistakes", result.mistakes().stream().limit(MISTAKES_SHOWN).map(this::mistake).toList());
    page.put("missingCount", count(result.notFound().size(), MISSING_SHOWN, "the first"));
    page.put(
        "missing", result.notFound().stream().limit(MISSING_SHOWN).map(Object::toString).toList());
    page.put("anyMissing", !result.notFound().isEmpty());
    try (Reader template =
        new InputStreamReader(
            requireNonNull(Report.class.getResourceAsStream("report.mustache")), UTF_8)) {
      out.write(Mustache.compiler().compile(template).execute(page).getBytes(UTF_8));
    }
  }

  private static String count(int all, int shown, String which) {
    return all == 0
        ? "none"
        : all <= shown ? String.valueOf(all) : which + " " + shown + " of " + all;
  }

  private static List<Map<String, String>> rows(Map<String, String> values) {
    return values.entrySet().stream()
        .map(row -> Map.of("name", row.getKey(), "value", row.getValue()))
        .toList();
  }

  private List<Map<String, String>> charts() {
    Map<String, BufferedImage> charts = new LinkedHashMap<>();
    if (!result.cmc().isEmpty()) {
      charts.put("Cumulative match characteristic (CMC)", Charts.cmc(result));
    }
    Charts.roc(result)
        .ifPresent(chart -> charts.put("Receiver operating characteristic (ROC)", chart));
    Charts.distributions(result)
        .ifPresent(chart -> charts.put("Genuine and impostor scores", chart));
    return charts.entrySet().stream()
        .map(chart -> Map.of("name", chart.getKey(), "png", base64(chart.getValue())))
        .toList();
  }

  private Map<String, Object> mistake(Mistake mistake) {
    List<Map<String, String>> faces = new ArrayList<>();
    faces.add(face("Probe", mistake.probe(), ""));
    mistake.chosen().ifPresent(chosen -> faces.add(face("Chosen", chosen)));
    mistake.right().ifPresent(right -> faces.add(face("Right", right)));
    return Map.of("faces", faces);
  }

  private Map<String, String> face(String role, Scored scored) {
    return face(role, scored.face(), String.format(Locale.ROOT, "%.4f", scored.score()));
  }

  private Map<String, String> face(String role, LabelledFace face, String score) {
    String png = base64(face.face().render(framing).toBufferedImage());
    return Map.of(
        "role", role, "person", face.person(), "path", face.toString(), "score", score, "png", png);
  }

  private static String base64(BufferedImage image) {
    return Base64.getEncoder().encodeToString(Png.of(image));
  }
}
