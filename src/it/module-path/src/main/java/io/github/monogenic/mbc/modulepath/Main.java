package io.github.monogenic.mbc.modulepath;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.baselines.LocalBaseline;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.report.Report;
import java.io.IOException;
import java.nio.file.Path;

/** Takes each path through the library that needs another module or a resource. */
final class Main {
  private Main() {}

  /** Prints the library's module, and who is in each image of a CSV list and in a photo. */
  public static void main(String[] args) throws IOException {
    System.out.println(Mbc.class.getModule().getName());
    SyntheticFaces faces = new SyntheticFaces(1);
    Gallery gallery = Mbc.defaults().train(new SyntheticFaces(2).crops(16, 3)).newGallery();
    for (int person = 0; person < 5; person++) {
      gallery.enroll("person " + person, Face.ofCrop(faces.crop(person, 0)));
    }
    for (FaceFile file : DataSet.read(Path.of(args[0]), FaceLocator.cropped())) {
      System.out.println(file.path().getFileName() + ": " + closest(gallery, file.face()));
    }
    System.out.println(
        "photo: " + closest(gallery, FaceDetector.standard().only(faces.photo(4, 1))));
    Result baseline = Protocol.enrolling(1, faces.crops(3, 2)).evaluate(LocalBaseline.LBP.build());
    Report.titled("A baseline").with("LBP", baseline).save(Path.of("report.html"));
  }

  private static String closest(Gallery gallery, Face face) {
    return gallery.search(face, 1).get(0).person();
  }
}
