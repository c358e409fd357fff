package io.github.monogenic.mbc.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.eval.OpenSetProtocol;
import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.eval.ScoreListener;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.report.Report;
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

/** Measures a method under a protocol. */
@Command(
    description = "Measure accuracy on labelled faces.",
    customSynopsis = {
      "mbc evaluate FACES --enroll N [--open-set | --folds K] [OPTIONS]",
      "       mbc evaluate --gallery FACES --probes FACES [--open-set] [OPTIONS]",
      "       mbc evaluate --pairs FILE --images DIR [OPTIONS]"
    })
final class EvaluateCommand extends BaseCommand {
  private static final String SCORES_HEADER = "probe,gallery,score";

  @Mixin private final ProtocolOptions protocols = new ProtocolOptions();
  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inFull();
  @Mixin private final RateOption rate = new RateOption();

  @Option(
      names = "--open-set",
      order = 7,
      description =
          "Enrol half the people, then the other half, and count the members and the strangers who get a name.")
  private boolean openSet;

  @Option(
      names = "--train",
      order = 10,
      paramLabel = "FACES",
      description =
          "Learn from these. Without them, a method that learns does so from the gallery, or from the other folds.")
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

  private final Map<String, String> settings = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();

  @Override
  void run() throws IOException {
    Mbc mbc = method.build(train == null ? Method.MBC : Method.MBC_F).using(workers);
    require(
        !openSet || scores == null,
        "--scores does not go with --open-set, whose galleries score only a few candidates");
    require(
        openSet || rate.value == Mbc.DEFAULT_FALSE_ACCEPT_RATE,
        "--false-accept-rate goes with --open-set");
    require(
        scores == null
            || report == null
            || !scores.toAbsolutePath().normalize().equals(report.toAbsolutePath().normalize()),
        "--scores and --report name the same file");
    OutputFile page = report == null ? null : OutputFile.of(report, "a report", Report.MARK);
    OutputFile table =
        scores == null ? null : OutputFile.of(scores, "a file of scores", SCORES_HEADER);

    Report outcome = openSet ? measureOpenSet(mbc) : measure(mbc, table);
    if (page != null) {
      settings.put(
          "learned from",
          !mbc.needsTraining()
              ? "nothing"
              : train == null ? protocols.ownTrainingFaces() : train.toString());
      settings.put("faces", location.toString());
      settings.putAll(MethodOptions.described(mbc));
      page.write(
          outcome.withWarnings(warnings).withSettings(settings).withFraming(mbc.framing())
              ::writeTo);
    }
  }

  private Report measure(Mbc mbc, @Nullable OutputFile table) throws IOException {
    Protocol protocol = protocols.read(this, location.central(), settings).using(workers);
    warn(protocol.warnings(), mbc);
    Result result = table == null ? evaluate(protocol, mbc) : evaluate(protocol, mbc, table);
    String label = mbc.method().label();
    return show(Figures.of(label, protocols.toString(), result), result.notFound())
        .with(label, result);
  }

  private Report measureOpenSet(Mbc mbc) throws IOException {
    OpenSetProtocol protocol =
        protocols
            .readOpenSet(this, location.central(), settings)
            .atFalseAcceptRate(rate.value)
            .using(workers);
    warn(protocol.warnings(), mbc);
    OpenSetResult result =
        !mbc.needsTraining()
            ? protocol.evaluate(mbc)
            : train == null
                ? protocol.trainAndEvaluate(mbc)
                : protocol.trainAndEvaluate(mbc, read(train, location.central()));
    console.noteSome(
        "unfit to be a reference, but enrolled for the test", result.unfitReferences());
    String label = mbc.method().label();
    return show(Figures.of(label, protocols.toString(), result), result.notFound())
        .with(label, result);
  }

  private void warn(List<String> ofProtocol, Mbc mbc) {
    warnings.addAll(ofProtocol);
    if (train != null && !mbc.needsTraining()) {
      warnings.add(mbc.method().label() + " does not learn, so --train is not used");
    }
    method.idleSettings(mbc).ifPresent(warnings::add);
    warnings.forEach(warning -> console.note("mbc: warning: " + warning));
  }

  /** Prints the figures, and starts a report under their title. */
  private Report show(Figures figures, List<LabelledFace> notFound) {
    console.noteSome("no face found", notFound);
    if (!notFound.isEmpty()) {
      console.note("mbc: a probe with no face counts as a miss; " + Messages.CROPPED_HINT);
    }
    answer(figures.json(), figures.lines());
    return Report.titled(figures.title());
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
