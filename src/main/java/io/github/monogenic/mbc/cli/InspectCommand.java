package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.cli.report.Inspection;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.quality.Quality;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws what the method sees in an image. */
@Command(description = "Judge a face's quality, and draw its monogenic maps and codes.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand extends BaseCommand {
  @Parameters(
      paramLabel = "IMAGE",
      description = "The image. Of several faces, the largest is drawn.")
  private Path image;

  @Option(
      names = "--out",
      order = 1,
      required = true,
      paramLabel = "FILE.png",
      description = "The picture to write.")
  private Path out;

  @Option(names = "--model", order = 2, paramLabel = "MODEL", description = MODEL)
  private @Nullable Path model;

  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  @Override
  void run() throws IOException {
    OutputFile picture = picture("--out", out, List.of(image));
    Mbc mbc = model == null ? method.build() : method.ready(model);
    List<Face> faces = location.all(FaceFile.of("", image, location.central()));
    Quality quality = Quality.of(faces.get(0));
    List<String> assessment = new ArrayList<>(List.of(Messages.of(quality)));
    quality.defects().forEach(defect -> assessment.add("  " + defect.advice()));
    picture.write(new Inspection(GrayImage.read(image), faces, mbc, assessment)::writeTo);
    List<String> lines = new ArrayList<>(assessment);
    lines.add(0, "drew " + out + ", from " + Messages.faces(faces.size()) + " in " + image);
    answer(
        new Json()
            .with("image", image)
            .with("picture", out)
            .with("faces", faces.size())
            .with("box", Fields.of(faces.get(0).box()))
            .with("quality", Fields.of(quality)),
        lines);
  }
}
