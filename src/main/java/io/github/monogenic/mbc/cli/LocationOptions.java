package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say where the face is. Without them, an image is a photo to be searched. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LocationOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--cropped",
      order = 20,
      description =
          "Each image is a face and nothing else. Default: a photo, in which the face is to be found.")
  private boolean cropped;

  @Option(
      names = "--crop",
      order = 21,
      paramLabel = "X,Y,W,H",
      description = "The face is in this box in each image.")
  private @Nullable String crop;

  /** Whether faces have to be found. */
  boolean photos() {
    return !cropped && crop == null;
  }

  /** For a photo of one person: several faces of like size are refused. */
  FaceLocator only() {
    return photos() ? FaceDetector.standard()::only : given();
  }

  /** For evaluation: the most central face is taken. */
  FaceLocator central() {
    return photos() ? FaceDetector.standard()::central : given();
  }

  /** Every face in a file, largest first. Errors name the file. */
  List<Face> all(FaceFile file) {
    if (!photos() || file.eyes().isPresent()) {
      return List.of(file.face());
    }
    List<Face> faces = new ArrayList<>();
    FaceLocator keeping =
        photo -> {
          faces.addAll(FaceDetector.standard().find(photo));
          // Asked for one face where there is none, the detector says why, or to turn the photo.
          return faces.isEmpty() ? FaceDetector.standard().central(photo) : faces.get(0);
        };
    FaceFile.of(file.person(), file.path(), keeping).face();
    return faces;
  }

  /** Names a face: by its file, and its box unless the options gave that. */
  String of(FaceFile image, Box box) {
    return photos() ? image + " at " + box : image.toString();
  }

  /** What to add to advice about a later command on the same images. */
  String again() {
    return photos() ? "" : cropped ? " with --cropped" : " with the same --crop";
  }

  @Override
  public String toString() {
    return photos()
        ? "found in each photo, the most central of several"
        : cropped ? "whole images" : "in the box " + crop;
  }

  private FaceLocator given() {
    return BaseCommand.usage(
        command, () -> crop == null ? FaceLocator.cropped() : FaceLocator.box(box(crop)));
  }

  private Box box(String text) {
    if (cropped) {
      throw new IllegalArgumentException("give --cropped or --crop, not both");
    }
    if (!text.matches("\\s*\\d{1,9}(\\s*,\\s*\\d{1,9}){3}\\s*")) {
      throw new IllegalArgumentException(
          "--crop needs four whole numbers, X,Y,W,H, not '" + text + "'");
    }
    int[] n = Stream.of(text.split(",")).map(String::strip).mapToInt(Integer::parseInt).toArray();
    return new Box(n[0], n[1], n[2], n[3]);
  }
}
