package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.Decision;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Names the faces in images. */
@Command(description = "Name each face in images, or say that it is a stranger's.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class IdentifyCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "GALLERY", description = GALLERY)
  private Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "IMAGE",
      description = "Images, folders of them, or lists (.csv, .tsv or .txt).")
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

  private record Finding(Box box, Identification who) {}

  @Override
  void run() throws IOException {
    int closest = top == null ? 1 : top;
    require(closest > 0, "--top must be at least 1, not " + closest);
    FaceLocator locator = location.central();
    Gallery gallery = Gallery.load(file, workers.silent());
    Mbc mbc = method.agreeing(gallery.mbc(), file);
    Function<Face, Finding> examine =
        face -> new Finding(face.box(), examine(gallery, mbc.extract(face), closest));
    batch()
        .run(
            "Identifying",
            images(locator),
            location::all,
            faces -> faces.stream().map(examine).toList(),
            (image, findings) -> findings.forEach(finding -> report(image, finding)));
  }

  /** Where no threshold is known, {@code --top} still lists the closest people, and names none. */
  private Identification examine(Gallery gallery, Template probe, int closest) {
    try {
      return gallery.examine(probe, closest, rate.value);
    } catch (IllegalArgumentException noThreshold) {
      if (top == null || gallery.mbc().hasThreshold()) {
        throw noThreshold;
      }
      return new Identification(
          gallery.search(probe, closest),
          List.of(),
          Double.POSITIVE_INFINITY,
          new Decision(Decision.Reason.BELOW_THRESHOLD, 1, Set.of()));
    }
  }

  private List<FaceFile> images(FaceLocator locator) {
    List<FaceFile> images = new ArrayList<>();
    for (Path source : sources) {
      try {
        images.addAll(
            noteIgnored(
                isList(source)
                    ? DataSet.readUnlabelled(source, locator)
                    : DataSet.ofPerson("", source, locator)));
      } catch (IOException e) {
        batch().report(source, e);
      }
    }
    return images;
  }

  private void report(FaceFile image, Finding finding) {
    Identification who = finding.who();
    Box box = finding.box();
    Optional<String> person = who.match().map(Match::person);
    Optional<Double> score =
        who.match().or(() -> who.closest().stream().findFirst()).map(Match::score);
    Json json =
        new Json()
            .with("image", image)
            .with("person", person)
            .with("score", score)
            .with("threshold", Optional.of(who.threshold()).filter(Double::isFinite))
            .with(
                "box",
                new Json()
                    .with("x", box.x())
                    .with("y", box.y())
                    .with("width", box.width())
                    .with("height", box.height()));
    List<String> lines = new ArrayList<>();
    lines.add(
        image
            + (location.photos() ? " at " + box : "")
            + ": "
            + person.orElse(Double.isFinite(who.threshold()) ? "(unknown)" : "(undecided)")
            + score.map(value -> ", score " + Messages.score(value)).orElse(""));
    if (top != null) {
      json.with(
          "closest",
          who.closest().stream()
              .map(match -> new Json().with("person", match.person()).with("score", match.score()))
              .toList());
      who.closest()
          .forEach(
              match -> lines.add("  " + Messages.score(match.score()) + "  " + match.person()));
    }
    answer(json, lines.toArray(String[]::new));
  }
}
