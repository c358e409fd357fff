package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.EnrollmentException;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * A command that puts pictures into a gallery. It extracts them first, so that other writers wait
 * only while they are checked and saved.
 */
abstract class EnrollingCommand extends GalleryCommand {
  @Option(
      names = "--even-if-unfit",
      order = 5,
      description = "Take pictures that are blurred, dark, covered or otherwise unfit.")
  private boolean evenIfUnfit;

  @Option(
      names = "--even-if-duplicate",
      order = 6,
      description = "Take a face that is clearly somebody else's, such as a twin's.")
  private boolean evenIfDuplicate;

  @Mixin final LocationOptions location = new LocationOptions();
  @Mixin final MethodOptions method = MethodOptions.inBrief();

  /** An image and its template, which is labelled with its path. */
  record Picture(FaceFile image, Template template) {}

  /** A picture that the gallery holds, and whether it is new there. */
  record Enrolled(FaceFile image, GalleryEntry entry, boolean added) {
    Json json() {
      return Fields.of(entry)
          .with("image", image)
          .with("new", added)
          .with("quality", entry.quality().map(Fields::of));
    }
  }

  final Enrollment checks() {
    return new Enrollment(!evenIfUnfit, !evenIfDuplicate);
  }

  final List<FaceFile> imagesOf(String person, List<Path> sources, FaceLocator locator)
      throws IOException {
    List<FaceFile> images = new ArrayList<>();
    for (Path source : sources) {
      images.addAll(noteIgnored(DataSet.ofPerson(person, source, locator)));
    }
    return images;
  }

  final List<Picture> extract(List<FaceFile> images, Mbc mbc) {
    List<Picture> pictures = new ArrayList<>();
    batch()
        .run(
            "Extracting",
            images,
            FaceFile::face,
            mbc::extract,
            (image, made) -> pictures.add(new Picture(image, made.labelled(image.toString()))));
    return pictures;
  }

  /** Enrols each picture as its image's person. One that is refused gets its own error. */
  final List<Enrolled> enroll(List<Picture> pictures, Gallery gallery) {
    if (!pictures.stream().map(Picture::template).allMatch(gallery.mbc()::accepts)) {
      throw new IllegalStateException(file + " was made anew meanwhile, with another model");
    }
    List<Enrolled> enrolled = new ArrayList<>();
    for (int i = 0; i < pictures.size(); i++) {
      Picture picture = pictures.get(i);
      int before = gallery.size();
      try {
        GalleryEntry entry = gallery.enroll(picture.image().person(), picture.template(), checks());
        enrolled.add(new Enrolled(picture.image(), entry, gallery.size() > before));
      } catch (EnrollmentException refusal) {
        report(picture, refusal);
      } catch (IllegalArgumentException badName) {
        batch().report(picture.image().path(), picture.image() + ": " + badName.getMessage());
      }
      console.progress().advanced("Enrolling", i + 1, pictures.size());
    }
    return enrolled;
  }

  private void report(Picture picture, EnrollmentException refusal) {
    String option = refusal.enrolledAs().isPresent() ? "--even-if-duplicate" : "--even-if-unfit";
    batch()
        .report(
            picture.image().path(),
            "%s: %s (%s takes it)".formatted(picture.image(), refusal.getMessage(), option),
            new Json()
                .with("quality", picture.template().quality().map(Fields::of))
                .with("enrolled_as", refusal.enrolledAs()));
  }
}
