package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Face;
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

/** Names the faces in images. */
@Command(description = "Name each face in images, or say that it is a stranger's.")
final class IdentifyCommand extends GalleryCommand {
  @Parameters(index = "1..*", arity = "1..*", paramLabel = "IMAGE", description = IMAGES)
  private final List<Path> sources = new ArrayList<>();

  @Option(
      names = "--top",
      order = 1,
      paramLabel = "K",
      description = "Also list the K closest people, matching or not.")
  private @Nullable Integer top;

  @Mixin private final RateOption rate = new RateOption();
  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  @Override
  void run() throws IOException {
    require(top == null || top > 0, "--top must be at least 1, not " + top);
    FaceLocator locator = location.central();
    Gallery gallery = Gallery.load(file, workers.silent());
    method.agreeing(gallery.mbc(), file);
    batch()
        .run(
            "Identifying",
            unlabelled(sources, locator),
            location::all,
            faces -> faces.stream().map(face -> examine(gallery, face)).toList(),
            (image, findings) -> findings.forEach(finding -> report(image, finding)));
  }

  /** Where no threshold is known, {@code --top} still lists the closest people, and names none. */
  private Finding examine(Gallery gallery, Face face) {
    Mbc mbc = gallery.mbc();
    Template probe = mbc.extract(face);
    Quality quality = probe.quality().orElseThrow();
    int count = top == null ? 1 : top;
    try {
      Identification who = gallery.examine(probe, count, rate.value);
      return new Finding(face.box(), quality, who.closest(), Optional.of(who));
    } catch (IllegalArgumentException noThreshold) {
      if (top == null || mbc.hasThreshold()) {
        throw noThreshold;
      }
      return new Finding(face.box(), quality, gallery.search(probe, count), Optional.empty());
    }
  }

  private void report(FaceFile image, Finding finding) {
    Json json = finding.addTo(new Json().with("image", image));
    List<String> lines = new ArrayList<>();
    lines.add(location.of(image, finding.box()) + ": " + finding.words());
    if (top != null) {
      json.with("closest", finding.closest().stream().map(Fields::of).toList());
      finding
          .closest()
          .forEach(
              match -> lines.add("  " + Messages.score(match.score()) + "  " + match.person()));
    }
    answer(json, lines);
  }
}
