package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.eval.FaceLocator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Gives a person new pictures in place of the old, or changes nothing. */
@Command(description = "Replace a person's templates. If any image is refused, nothing changes.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReplaceCommand extends EnrollingCommand {
  @Parameters(index = "1", paramLabel = "PERSON", description = PERSON)
  private String person;

  @Parameters(
      index = "2..*",
      arity = "1..*",
      paramLabel = "IMAGE",
      description = "Images, or folders of them.")
  private final List<Path> sources = new ArrayList<>();

  @Override
  void run() throws IOException {
    List<Picture> pictures = extract(location.only());
    List<Enrolled> kept = new ArrayList<>();
    change(
        file,
        gallery -> {
          String name = enrolled(gallery, person);
          // One by one first, so that each refusal names its image.
          kept.addAll(enroll(pictures, gallery));
          if (console.failed()) {
            throw new IllegalArgumentException("nothing was replaced");
          }
          gallery.replace(name, pictures.stream().map(Picture::template).toList(), checks());
        });
    int faces = (int) kept.stream().map(Enrolled::entry).distinct().count();
    answer(
        new Json()
            .with("replaced", person)
            .with("faces", faces)
            .with("templates", kept.stream().map(Enrolled::json).toList()),
        "replaced the templates of " + person + ", who now has " + Messages.faces(faces));
  }

  private List<Picture> extract(FaceLocator locator) throws IOException {
    Gallery old = Gallery.load(file);
    return extract(
        imagesOf(enrolled(old, person), sources, locator), method.agreeing(old.mbc(), file));
  }
}
