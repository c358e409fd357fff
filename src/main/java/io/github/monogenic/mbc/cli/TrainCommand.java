package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Learns a model and saves it. */
@Command(description = "Learn a model from labelled faces.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TrainCommand extends BaseCommand {
  @Parameters(paramLabel = "FACES", description = FACES)
  private Path faces;

  @Option(
      names = "--out",
      order = 1,
      required = true,
      paramLabel = "MODEL",
      description = "The file to write.")
  private Path out;

  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inFull();

  @Override
  void run() throws IOException {
    Mbc untrained = method.build(Method.MBC_F).using(workers);
    FaceLocator locator = location.only();
    OutputFile.checkForModel(out);
    List<FaceFile> files = read(faces, locator);
    untrained.check(files);
    List<FaceFile> usable = batch().usable(files, untrained);
    Mbc trained = untrained.train(usable);
    String verb = Files.exists(out) ? "replaced " : "wrote ";
    trained.save(out);
    String label = trained.method().label();
    answer(
        new Json()
            .with("model", out)
            .with("method", label)
            .with("faces", usable.size())
            .with("people", Messages.peopleIn(usable)),
        "trained " + label + " on " + Messages.of(usable) + ", and " + verb + out);
  }
}
