package io.github.monogenic.mbc.cli;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.eval.FaceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Sets thresholds from the user's own faces. */
@Command(
    description = "Set a gallery's or a model's thresholds from labelled faces.",
    customSynopsis = {
      "mbc calibrate FACES --gallery GALLERY [OPTIONS]",
      "       mbc calibrate FACES --model MODEL [--out MODEL] [OPTIONS]",
      "       mbc calibrate FACES --out MODEL [OPTIONS]"
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CalibrateCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FACES",
      description =
          FACES + " Take them with your own camera, and use none that the model learned from.")
  private Path source;

  @Option(
      names = "--gallery",
      order = 1,
      paramLabel = "GALLERY",
      description = "The gallery to calibrate.")
  private @Nullable Path gallery;

  @Option(
      names = "--model",
      order = 2,
      paramLabel = "MODEL",
      description = "The model to calibrate.")
  private @Nullable Path model;

  @Option(
      names = "--out",
      order = 3,
      paramLabel = "MODEL",
      description =
          "Where to write the model; without --model, an untrained one. Default: over --model.")
  private @Nullable Path out;

  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  @Override
  void run() throws IOException {
    require(
        (gallery != null) != (model != null || out != null),
        "give either --gallery, or --model or --out");
    Path target = gallery != null ? gallery : out != null ? out : requireNonNull(model);
    List<FaceFile> faces = gallery != null ? calibrateGallery(target) : calibrateModel(target);
    answer(
        new Json()
            .with("calibrated", target)
            .with("faces", faces.size())
            .with("people", Messages.peopleIn(faces)),
        "calibrated " + target + " on " + Messages.of(faces));
  }

  private List<FaceFile> calibrateGallery(Path file) throws IOException {
    requireExisting(file);
    List<FaceFile> faces = faces();
    change(
        file,
        stored -> {
          method.agreeing(stored.mbc(), file);
          stored.calibrate(faces);
        });
    return faces;
  }

  private List<FaceFile> calibrateModel(Path file) throws IOException {
    Mbc mbc = method.ready(model).using(workers);
    OutputFile.checkForModel(file);
    require(
        model != null || !Files.exists(file),
        file + " exists: to calibrate it, pass it as --model");
    List<FaceFile> faces = faces();
    mbc.calibrate(faces).save(file);
    return faces;
  }

  private List<FaceFile> faces() throws IOException {
    List<FaceFile> files = read(source, location.only());
    Mbc.checkCalibration(files);
    return batch().usable(files);
  }
}
