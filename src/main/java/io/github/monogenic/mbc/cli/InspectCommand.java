package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.cli.report.Inspection;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws what the method sees in an image. */
@Command(description = "Draw a face's monogenic maps and codes.")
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
    require(OutputFile.hasExtension(out, "png"), "--out must end in .png: " + out);
    Mbc mbc = model == null ? method.build() : method.ready(model);
    List<Face> faces = location.all(FaceFile.of("", image, location.central()));
    require(!Files.exists(out) || !Files.isSameFile(out, image), "--out names the image itself");
    Inspection picture = new Inspection(GrayImage.read(image), faces, mbc);
    OutputFile.of(out, "a picture that inspect drew", Inspection.MARK).write(picture::writeTo);
    answer(
        new Json().with("image", image).with("picture", out).with("faces", faces.size()),
        "drew " + out + ", from " + Messages.faces(faces.size()) + " in " + image);
  }
}
