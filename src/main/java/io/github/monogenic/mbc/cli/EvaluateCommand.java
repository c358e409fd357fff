package io.github.monogenic.mbc.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.cli.report.Report;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.eval.ScoreListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures a method under one of the three protocols. */
@Command(
    description = "Measure accuracy on labelled faces.",
    customSynopsis = {
      "mbc evaluate FACES --enroll N [OPTIONS]",
      "       mbc evaluate --gallery FACES --probes FACES [OPTIONS]",
      "       mbc evaluate --pairs FILE --images DIR [OPTIONS]"
    })
final class EvaluateCommand extends BaseCommand {
  private static final String SCORES_HEADER = "probe,gallery,score";

  @Mixin private final ProtocolOptions protocols = new ProtocolOptions();
  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inFull();

  @Option(
      names = "--train",
      order = 10,
      paramLabel = "FACES",
      description =
          "Learn from these. Without them, a method that learns does so from the gallery.")
  private @Nullable Path train;

  @Option(
      names = "--scores",
      order = 11,
      paramLabel = "FILE.csv",
      description = "Write every pair's score.")
  private @Nullable Path scores;

  @Option(
      names = "--report",
      order = 12,
      paramLabel = "FILE.html",
      description = "Write a page with the curves and the worst mistakes.")
  private @Nullable Path report;

  @Override
  void run() throws IOException {
    Mbc mbc = method.build(train == null ? Method.MBC : Method.MBC_F).using(workers);
    require(
        train != null || !mbc.needsTraining() || protocols.haveGallery(),
        mbc.method().label() + " has to learn, and pairs have no gallery: give --train");
    require(
        scores == null
            || report == null
            || !scores.toAbsolutePath().normalize().equals(report.toAbsolutePath().normalize()),
        "--scores and --report name the same file");
    OutputFile page = report == null ? null : OutputFile.of(report, "a report", Report.MARK);
    OutputFile table =
        scores == null ? null : OutputFile.of(scores, "a file of scores", SCORES_HEADER);

    Map<String, String> settings = new LinkedHashMap<>();
    Protocol protocol = protocols.read(this, location.central(), settings).using(workers);
    List<String> warnings = new ArrayList<>(protocol.warnings());
    if (train != null && !mbc.needsTraining()) {
      warnings.add(mbc.method().label() + " does not learn, so --train is not used");
    }
    warnings.forEach(warning -> console.note("mbc: warning: " + warning));

    Result result = table == null ? evaluate(protocol, mbc) : evaluate(protocol, mbc, table);
    Figures figures = new Figures(mbc.method().label(), protocols.toString(), result);
    console.noteSome("no face found", result.notFound());
    if (!result.notFound().isEmpty()) {
      console.note("mbc: a probe with no face counts as a miss; " + Messages.CROPPED_HINT);
    }
    answer(figures.json(), figures.lines());
    if (page != null) {
      settings.put(
          "learned from",
          !mbc.needsTraining() ? "nothing" : train == null ? "each gallery" : train.toString());
      settings.put("faces", location.toString());
      settings.putAll(MethodOptions.described(mbc));
      page.write(
          new Report(figures.title(), figures.byName(), warnings, settings, mbc.framing(), result)
              ::writeTo);
    }
  }

  private Result evaluate(Protocol protocol, Mbc mbc, OutputFile table) throws IOException {
    List<Result> result = new ArrayList<>();
    table.write(
        out -> {
          CsvWriter csv = Cells.writer(out).writeRecord(SCORES_HEADER.split(",", -1));
          ScoreListener rows =
              (probe, known, score) ->
                  csv.writeRecord(Cells.path(probe), Cells.path(known), Double.toString(score));
          result.add(evaluate(protocol.reportingTo(rows), mbc));
          csv.flush();
        });
    return result.get(0);
  }

  private Result evaluate(Protocol protocol, Mbc mbc) throws IOException {
    if (!mbc.needsTraining()) {
      return protocol.evaluate(mbc);
    }
    return train == null
        ? protocol.trainAndEvaluate(mbc)
        : protocol.trainAndEvaluate(mbc, read(train, location.central()));
  }
}
