package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.work.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds faces to a gallery, which it creates if need be. */
@Command(
    description = "Add faces to a gallery, new or old.",
    customSynopsis = {
      "mbc enroll GALLERY FACES... [OPTIONS]",
      "       mbc enroll GALLERY --person NAME IMAGE... [OPTIONS]"
    })
final class EnrollCommand extends EnrollingCommand {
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
      description =
          "A model for a new gallery to keep and use. A gallery that has it gains its calibrations.")
  private @Nullable Path model;

  @Override
  void run() throws IOException {
    if (person != null) {
      requireName("--person", person);
    }
    FaceLocator locator = location.only();
    WholeFile.requireWritable(file);
    Mbc mbc = Files.exists(file) ? storedRecognizer() : method.ready(model);
    List<FaceFile> images = person == null ? people(locator) : imagesOf(person, sources, locator);
    List<Picture> pictures = extract(images, mbc);
    List<Enrolled> enrolled = new ArrayList<>();
    Gallery saved =
        Gallery.update(
            file,
            mbc.using(workers.silent()),
            gallery -> {
              enrolled.addAll(enroll(pictures, gallery));
              if (enrolled.isEmpty()) {
                throw new IllegalArgumentException("nobody was enrolled");
              }
              if (model != null) {
                gallery.calibrateAs(mbc);
              }
            });
    report(enrolled, saved);
  }

  /** An old gallery's own recogniser, or the same with other calibrations. */
  private Mbc storedRecognizer() throws IOException {
    // Only a name with an escape can be another's as it is listed, and a large gallery is slow to
    // load.
    if (person != null && person.contains("\\")) {
      person = spelled(Gallery.load(file), person);
    }
    Mbc stored = Gallery.loadMbc(file);
    if (model == null) {
      return method.agreeing(stored, file);
    }
    Mbc asked = method.ready(model);
    try {
      stored.newGallery().calibrateAs(asked);
    } catch (IllegalArgumentException anotherModel) {
      throw wrongUsage(
          "%s was made with another model than %s; leave out --model, or start a new gallery"
              .formatted(file, model));
    }
    return asked;
  }

  private List<FaceFile> people(FaceLocator locator) throws IOException {
    List<FaceFile> faces = new ArrayList<>();
    for (Path source : sources) {
      faces.addAll(people(source, locator));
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

  private void report(List<Enrolled> enrolled, Gallery saved) {
    List<FaceFile> added = enrolled.stream().filter(Enrolled::added).map(Enrolled::image).toList();
    List<FaceFile> known =
        enrolled.stream().filter(each -> !each.added()).map(Enrolled::image).toList();
    console.noteSome("enrolled already", known);
    int people = saved.people().size();
    answer(
        new Json()
            .with("gallery", file)
            .with("enrolled", added.size())
            .with("already_enrolled", known.size())
            .with("people", people)
            .with("calibrations", saved.mbc().calibrations())
            .with("templates", enrolled.stream().map(Enrolled::json).toList()),
        "enrolled %s%s; %s now holds %s%s"
            .formatted(
                added.isEmpty() ? "nothing new" : Messages.of(added),
                known.isEmpty() ? "" : " (" + Messages.faces(known.size()) + " there already)",
                file,
                Messages.people(people),
                model == null ? "" : ", with " + Messages.calibrations(saved.mbc())));
  }
}
