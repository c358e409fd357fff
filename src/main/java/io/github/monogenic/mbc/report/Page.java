package io.github.monogenic.mbc.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import io.github.monogenic.mbc.eval.Mistake;
import io.github.monogenic.mbc.eval.Mistake.Scored;
import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.LabelledFace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Fills in {@code report.mustache}, which escapes all text. */
record Page(
    String title,
    Results results,
    List<String> warnings,
    Map<String, String> settings,
    Framing framing) {
  private static final int MISTAKES_OF_ONE_METHOD = 24;
  private static final int MISTAKES_OF_EACH_OF_SEVERAL = 6;
  private static final int MISSING_SHOWN = 200;

  String html() throws IOException {
    Map<String, Object> page = new HashMap<>();
    page.put("title", title);
    page.put(
        "tables",
        Stream.concat(
                table(results.openSet(), OpenSetResult::figures),
                table(results.closedSet(), Result::figures))
            .toList());
    page.put(
        "anyDeviation",
        results.closedSet().values().stream().anyMatch(result -> result.rounds() > 1));
    page.put("warnings", warnings);
    page.put("charts", new Charts(results).all().stream().map(Page::chart).toList());
    page.put("failures", results.methods().stream().map(this::failures).toList());
    page.put("anySettings", !settings.isEmpty());
    page.put(
        "settings",
        settings.entrySet().stream()
            .map(row -> Map.of("name", row.getKey(), "value", row.getValue()))
            .toList());
    try (Reader template =
        new InputStreamReader(
            requireNonNull(Page.class.getResourceAsStream("report.mustache")), UTF_8)) {
      return Mustache.compiler().compile(template).execute(page);
    }
  }

  /** A row for each method, and a column for each figure that any of them has. */
  private static <T> Stream<Map<String, Object>> table(
      Map<String, T> byMethod, Function<T, Map<String, String>> figuresOf) {
    Map<String, Map<String, String>> figures = new LinkedHashMap<>();
    byMethod.forEach((method, result) -> figures.put(method, figuresOf.apply(result)));
    List<String> columns =
        figures.values().stream().flatMap(own -> own.keySet().stream()).distinct().toList();
    List<Map<String, Object>> rows = new ArrayList<>();
    figures.forEach(
        (method, own) -> {
          List<String> cells = columns.stream().map(name -> own.getOrDefault(name, "–")).toList();
          rows.add(Map.of("method", method, "cells", cells));
        });
    return rows.isEmpty() ? Stream.empty() : Stream.of(Map.of("columns", columns, "rows", rows));
  }

  private static Map<String, Object> chart(Chart chart) {
    List<Map<String, String>> legend = chart.lines().stream().map(Line::legend).toList();
    return Map.of("title", chart.title(), "png", png(chart.draw()), "legend", legend);
  }

  /** The door test lists no mistakes, so a method that took only that has no heading for them. */
  private Map<String, Object> failures(String method) {
    List<String> missing = results.notFound(method);
    return Map.of(
        "method", method,
        "worst", Stream.ofNullable(results.closedSet().get(method)).map(this::worst).toList(),
        "anyMissing", !missing.isEmpty(),
        "missingCount", count(missing.size(), MISSING_SHOWN, "the first"),
        "missing", missing.stream().limit(MISSING_SHOWN).toList());
  }

  private Map<String, Object> worst(Result result) {
    int shown =
        results.closedSet().size() == 1 ? MISTAKES_OF_ONE_METHOD : MISTAKES_OF_EACH_OF_SEVERAL;
    return Map.of(
        "count", count(result.mistakes().size(), shown, "the worst"),
        "anyMistake", !result.mistakes().isEmpty(),
        "mistakes", result.mistakes().stream().limit(shown).map(this::mistake).toList());
  }

  private static String count(int all, int shown, String which) {
    return all == 0
        ? "none"
        : all <= shown ? String.valueOf(all) : which + " " + shown + " of " + all;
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
    String png = png(face.face().render(framing).toBufferedImage());
    return Map.of(
        "role", role, "person", face.person(), "path", face.toString(), "score", score, "png", png);
  }

  /** In Base64. The cache is in memory, as ImageIO's default would put faces in temporary files. */
  private static String png(BufferedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
