package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.internal.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds faces to a gallery, which it creates if need be. */
@Command(
    description = "Add faces to a gallery, new or old.",
    customSynopsis = {
      "mbc enroll GALLERY FACES... [OPTIONS]",
      "       mbc enroll GALLERY --person NAME IMAGE... [OPTIONS]"
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class EnrollCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "GALLERY", description = GALLERY)
  private Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FACES",
      description = FACES + " With --person: images, or folders of them.")
  private final List<Path> sources = new ArrayList<>();

  @Option(names = "--person", order = 1, paramLabel = "NAME", description = "Whose the images are.")
  private @Nullable String person;

  @Option(
      names = "--model",
      order = 2,
      paramLabel = "MODEL",
      description = "A model for a new gallery to keep and use.")
  private @Nullable Path model;

  @Mixin private final LocationOptions location = new LocationOptions();
  @Mixin private final MethodOptions method = MethodOptions.inBrief();

  private final List<FaceFile> enrolled = new ArrayList<>();

  @Override
  void run() throws IOException {
    require(person == null || !person.isBlank(), "--person needs a name");
    require(
        person == null || person.indexOf(0xFFFD) < 0,
        "--person is not in this locale's encoding; use a UTF-8 one, as with LANG=C.UTF-8");
    List<FaceFile> faces = faces(location.only());
    // An old gallery has its own model, which the options need only agree with.
    Mbc forANewFile = model == null && Files.exists(file) ? Mbc.defaults() : method.ready(model);
    int people =
        Gallery.update(
                file, forANewFile.using(workers), gallery -> enroll(faces, gallery, forANewFile))
            .people()
            .size();
    answer(
        new Json().with("gallery", file).with("enrolled", enrolled.size()).with("people", people),
        "enrolled "
            + Messages.of(enrolled)
            + "; "
            + file
            + " now holds "
            + Messages.people(people));
  }

  private List<FaceFile> faces(FaceLocator locator) throws IOException {
    List<FaceFile> faces = new ArrayList<>();
    for (Path source : sources) {
      faces.addAll(
          person == null
              ? people(source, locator)
              : noteIgnored(DataSet.ofPerson(person, source, locator)));
    }
    return faces;
  }

  private DataSet people(Path source, FaceLocator locator) throws IOException {
    try {
      return read(source, locator);
    } catch (IOException e) {
      if (!Files.exists(source) || isList(source)) {
        throw e;
      }
      throw new IOException(Messages.of(e) + "; for one person's images, add --person NAME", e);
    }
  }

  private void enroll(List<FaceFile> faces, Gallery gallery, Mbc asked) {
    Mbc mbc = method.agreeing(gallery.mbc(), file);
    batch()
        .run(
            "Enrolling",
            faces,
            EnrollCommand::namedFace,
            mbc::extract,
            (face, template) -> {
              require(
                  model == null || asked.accepts(template),
                  file
                      + " was made with another model than "
                      + model
                      + "; leave out --model, or start a new gallery");
              gallery.enroll(face.person(), template);
              enrolled.add(face);
            });
    if (enrolled.isEmpty()) {
      throw new IllegalArgumentException("nobody was enrolled");
    }
  }

  private static Face namedFace(FaceFile image) {
    try {
      Names.canonical(image.person());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(image + ": " + e.getMessage(), e);
    }
    return image.face();
  }
}
