package io.github.monogenic.mbc.cli;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.Gallery;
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
    description = "Fit a gallery's or a model's thresholds to one more camera.",
    customSynopsis = {
      "mbc calibrate FACES --gallery GALLERY [OPTIONS]",
      "       mbc calibrate FACES --model MODEL [--out MODEL] [OPTIONS]",
      "       mbc calibrate FACES --out MODEL [OPTIONS]"
    })
final class CalibrateCommand extends BaseCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FACES",
      description =
          FACES + " Take them with your own camera, and use none that the model learned from.")
  private @Nullable Path source;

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

  @Option(
      names = "--reset",
      order = 4,
      description =
          "Forget the earlier calibrations. Without FACES, go back to the built-in thresholds.")
  private boolean reset;

  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  private List<FaceFile> faces = List.of();

  @Override
  void run() throws IOException {
    require(source != null || reset, "give FACES, or --reset");
    require(
        (gallery != null) != (model != null || out != null),
        "give either --gallery, or --model or --out");
    Path target = gallery != null ? gallery : out != null ? out : requireNonNull(model);
    Mbc calibrated = gallery != null ? calibrateGallery(target) : calibrateModel(target);
    answer(
        new Json()
            .with("calibrated", target)
            .with("faces", faces.size())
            .with("people", Messages.peopleIn(faces))
            .with("calibrations", calibrated.calibrations()),
        (source == null ? "reset " + target : "calibrated " + target + " on " + Messages.of(faces))
            + "; it now has "
            + Messages.calibrations(calibrated)
            + " in force");
  }

  /** Measures first, so that other writers wait only for the save. */
  private Mbc calibrateGallery(Path file) throws IOException {
    Mbc camera = calibrate(method.agreeing(Gallery.load(file).mbc(), file).uncalibrated());
    return change(
            file,
            stored -> {
              if (reset) {
                stored.resetCalibration();
              }
              stored.calibrateAs(camera);
            })
        .mbc();
  }

  private Mbc calibrateModel(Path file) throws IOException {
    Mbc mbc = method.ready(model);
    OutputFile.checkForModel(file);
    require(
        model != null || !Files.exists(file),
        file + " exists: to calibrate it, pass it as --model");
    Mbc calibrated = calibrate(reset ? mbc.uncalibrated() : mbc);
    calibrated.save(file);
    return calibrated;
  }

  private Mbc calibrate(Mbc mbc) throws IOException {
    if (source == null) {
      return mbc;
    }
    List<FaceFile> files = read(source, location.only());
    Mbc.checkCalibration(files);
    faces = batch().usable(files, mbc);
    return mbc.using(workers).calibrate(faces);
  }
}
