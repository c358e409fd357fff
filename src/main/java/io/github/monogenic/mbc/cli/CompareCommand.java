package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Comparison;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.cli.report.Explanation;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.explain.AgreementMap;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.quality.Quality;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says whether two images show one person. */
@Command(description = "Say whether two images show the same person.")
final class CompareCommand extends BaseCommand {
  @Parameters(arity = "2", paramLabel = "IMAGE", description = "The two images.")
  private final List<Path> images = new ArrayList<>();

  @Option(names = "--model", order = 1, paramLabel = "MODEL", description = MODEL)
  private @Nullable Path model;

  @Option(
      names = "--explain",
      order = 2,
      paramLabel = "FILE.png",
      description = "Draw both faces, and where they agree.")
  private @Nullable Path explain;

  @Mixin private final RateOption rate = new RateOption();
  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  private record Side(Face face, Template template) {
    Quality quality() {
      return template.quality().orElseThrow();
    }
  }

  @Override
  void run() throws IOException {
    require(images.size() == 2, "give two images, not " + images.size());
    FaceLocator locator = location.only();
    Mbc mbc = method.ready(model).using(workers);
    method.idleSettings(mbc).ifPresent(warning -> console.note("mbc: warning: " + warning));
    require(
        explain == null || MethodOptions.hasSecondStage(mbc),
        "--explain draws the second stage, which these settings do not have");
    OutputFile picture = explain == null ? null : picture("--explain", explain, images);
    List<Side> sides = new ArrayList<>();
    batch()
        .run(
            "Reading",
            images.stream().map(image -> FaceFile.of("", image, locator)).toList(),
            FaceFile::face,
            face -> new Side(face, mbc.extract(face)),
            (file, side) -> sides.add(side));
    if (sides.size() < 2) {
      return;
    }
    List<String> lines = compare(mbc, sides);
    if (picture != null) {
      AgreementMap map = AgreementMap.of(sides.get(0).face(), sides.get(1).face());
      picture.write(new Explanation(map, lines)::writeTo);
      console.note("drew " + explain);
    }
  }

  /** Gives the answer, and returns it in words. */
  private List<String> compare(Mbc mbc, List<Side> sides) {
    Template a = sides.get(0).template();
    Template b = sides.get(1).template();
    Optional<Comparison> result =
        mbc.hasThreshold() ? Optional.of(mbc.compare(a, b, rate.value)) : Optional.empty();
    double score = result.map(Comparison::score).orElseGet(() -> mbc.similarity(a, b));
    if (result.isEmpty()) {
      console.note("mbc: no threshold is known for these settings; 'mbc calibrate' sets one");
    }
    List<String> lines =
        result
            .map(made -> words(made, sides))
            .orElse(List.of("undecided: score " + Messages.score(score)));
    Json json =
        new Json()
            .with("score", score)
            .with("match", result.map(Comparison::match))
            .with("threshold", result.map(Comparison::threshold));
    answer(
        Fields.deciding(json, result.map(Comparison::decision))
            .with("quality", sides.stream().map(side -> Fields.of(side.quality())).toList()),
        lines);
    return lines;
  }

  private List<String> words(Comparison result, List<Side> sides) {
    Decision decision = result.decision();
    if (decision.answer() != Decision.Answer.TRY_AGAIN) {
      return List.of(
          "%s: score %s, where a match needs %s at a false-accept rate of %s"
              .formatted(
                  result.match() ? "match" : "no match",
                  Messages.score(result.score()),
                  Messages.score(result.threshold()),
                  RateOption.percent(rate.value)),
          "  " + Messages.chance(decision.chance()));
    }
    List<String> lines = new ArrayList<>(List.of("try again: " + decision.explanation()));
    for (int i = 0; i < sides.size(); i++) {
      lines.add("  " + images.get(i) + ": " + Messages.of(sides.get(i).quality()));
    }
    return lines;
  }
}
