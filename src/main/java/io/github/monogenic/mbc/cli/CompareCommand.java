package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Comparison;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

  @Mixin private final RateOption rate = new RateOption();
  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  @Override
  void run() throws IOException {
    require(images.size() == 2, "give two images, not " + images.size());
    FaceLocator locator = location.only();
    Mbc mbc = method.ready(model).using(workers);
    List<FaceFile> files = images.stream().map(image -> FaceFile.of("", image, locator)).toList();
    List<Template> templates = new ArrayList<>();
    batch()
        .run("Reading", files, FaceFile::face, mbc::extract, (file, made) -> templates.add(made));
    if (templates.size() == 2 && !mbc.hasThreshold()) {
      double score = mbc.similarity(templates.get(0), templates.get(1));
      console.note("mbc: no threshold is known for these settings; 'mbc calibrate' sets one");
      answer(
          new Json().with("score", score).with("match", null).with("threshold", null),
          "undecided: score " + Messages.score(score));
    } else if (templates.size() == 2) {
      Comparison result = mbc.compare(templates.get(0), templates.get(1), rate.value);
      answer(
          new Json()
              .with("score", result.score())
              .with("match", result.match())
              .with("threshold", result.threshold()),
          "%s: score %s, where a match needs %s at a false-accept rate of %s"
              .formatted(
                  result.match() ? "match" : "no match",
                  Messages.score(result.score()),
                  Messages.score(result.threshold()),
                  RateOption.percent(rate.value)));
    }
  }
}
